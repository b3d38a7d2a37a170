"""Keeps the assistant to this machine. Listening on loopback is not enough: a web page or a proxy can reach that."""

import re

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_THIS_MACHINE = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


class LocalOnly:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = _refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"error": f"Sofra serves this machine alone: {refusal}"}, 403) if refusal else self._app
        await app(scope, receive, send)


def _refusal(headers: Headers) -> str | None:
    if not _THIS_MACHINE.fullmatch(headers.get("host", "")):
        return "the Host header names another"
    if "origin" in headers and not _THIS_MACHINE.fullmatch(re.sub(r"^https?://", "", headers["origin"])):
        return "the request comes from another's page"
    if any(header in headers for header in _FORWARDING):
        return "the request was forwarded"
    return None
