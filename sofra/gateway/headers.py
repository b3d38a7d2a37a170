"""The security headers of every response."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sofra.gateway.tiles import Tiles


class SecurityHeaders:
    """A response keeps any of these that it set itself."""

    def __init__(self, app: ASGIApp, tiles: Tiles | None) -> None:
        self._app = app
        policy = (
            "default-src 'none'",
            *(f"{kind}-src 'self'" for kind in ("script", "style", "connect", "manifest")),
            # Leaflet stops a tile from loading by pointing it at a `data:` image.
            "img-src 'self'" + (f" data: {tiles.origin}" if tiles else ""),
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
        )
        self._headers = {
            "Content-Security-Policy": "; ".join(policy),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "strict-origin",  # OpenStreetMap's tile policy asks for a Referer.
            "Permissions-Policy": "geolocation=(self), camera=(), microphone=()",
            "Cache-Control": "no-store",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers)
