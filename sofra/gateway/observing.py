"""Gives each request an id, and counts and logs it once it is answered."""

import logging
import time
from secrets import token_hex

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sofra.gateway import metrics
from sofra.logs import request_id

logger = logging.getLogger(__name__)


class Observed:
    """It wraps the whole app, so that it also sees the 500 of an unforeseen error."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        identifier, start, status = token_hex(8), time.perf_counter(), 500
        request_id.set(identifier)

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", identifier.encode())]
            await send(message)

        try:
            await self._app(scope, receive, send_with_id)
        finally:
            _record(scope, status, time.perf_counter() - start)


def _record(scope: Scope, status: int, seconds: float) -> None:
    # The route's pattern: the path and the query may hold a sender or a booking's code.
    route = getattr(scope.get("route"), "path", "other")
    metrics.responses(route, status).inc()
    if (route, status) != ("/health", 200):
        fields = {"method": scope["method"], "route": route, "status": status, "ms": round(1000 * seconds, 1)}
        logger.info("request", extra={"fields": fields})
