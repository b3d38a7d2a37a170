"""uvicorn's HTTP, with the bounds that it lacks: it would read a request's head for ever, and keep all of it."""

import asyncio
from http import HTTPStatus

from starlette.exceptions import HTTPException
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from sofra.gateway.errors import error_response
from sofra.gateway.head import LARGEST_HEAD, head_too_large

REQUEST_SECONDS = 5


class BoundedHttp(HttpToolsProtocol):
    _head_size: int | None = None  # None unless a head is being read.
    _deadline: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._close_when_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_size is not None:
            self._head_size += len(data)
            if self._head_size > LARGEST_HEAD:
                self._refuse(head_too_large())
        elif self._deadline.cancelled() and self.cycle.response_complete:
            self._close_when_idle()  # Bytes that come after the reply stop uvicorn's own timer for good.

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_size = 0
        self._deadline.cancel()
        self._deadline = self.loop.call_later(REQUEST_SECONDS, self._time_out)

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._deadline.cancel()
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(HTTPException(400, "the request is not valid HTTP"))

    def _close_when_idle(self) -> None:
        self._deadline = self.loop.call_later(self.timeout_keep_alive, self.transport.close)

    def _time_out(self) -> None:
        if self._head_size is None:
            self.transport.close()  # The route has answered, without the body or for want of it.
        else:
            self._refuse(HTTPException(408, f"the headers did not come in {REQUEST_SECONDS} seconds"))

    def _refuse(self, refusal: HTTPException) -> None:
        response, status = error_response(refusal), HTTPStatus(refusal.status_code)
        lines = [f"HTTP/1.1 {status.value} {status.phrase}".encode(), *map(b": ".join, response.raw_headers)]
        self._head_size = None
        self.transport.write(b"\r\n".join([*lines, b"connection: close", b"", response.body]))
        self.transport.close()
