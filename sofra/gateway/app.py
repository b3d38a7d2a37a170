"""Assembles the gateway. Whatever cannot be served gets a 4xx or 5xx with `{"error": ...}`."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from sofra import settings
from sofra.gateway import guard, session, webhook
from sofra.gateway.api.routes import routes as api_routes
from sofra.gateway.assistant import Assistant
from sofra.gateway.errors import HANDLERS
from sofra.gateway.headers import SecurityHeaders
from sofra.gateway.page.routes import routes as page_routes
from sofra.gateway.policy import read_policy
from sofra.gateway.receiver import configured_receiver
from sofra.gateway.staff.routes import routes as staff_routes
from sofra.gateway.tiles import configured_tiles


def create_app(assistant: Assistant) -> Starlette:
    policy = read_policy()
    for setting in (settings.retention, settings.privacy_url, configured_receiver):
        setting()  # A mistyped one should stop the start, and not only what reads it later.

    async def health(_request: Request) -> Response:
        if down := await assistant.down():
            raise HTTPException(503, f"not ready: {', '.join(down)}")
        return JSONResponse({"status": "ok"})

    routes = [
        *webhook.routes(assistant, policy),
        *session.routes(policy),
        Route("/health", health),
        *api_routes(assistant),
        *staff_routes(),
        *page_routes(),
    ]
    middleware = [  # Outermost first.
        Middleware(SecurityHeaders, configured_tiles()),
        *guard.middleware(policy),
    ]
    return Starlette(routes=routes, middleware=middleware, exception_handlers=HANDLERS)
