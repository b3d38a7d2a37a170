"""A diner's session: a sender that nobody can guess, and the token to speak as it."""

import secrets

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from sofra import settings
from sofra.gateway.tokens import diner_token

SESSION = "/api/session"


def routes() -> list[BaseRoute]:
    async def start(_request: Request) -> Response:
        sender = secrets.token_hex(16)
        token = diner_token(sender) if settings.is_public() else "local"
        return JSONResponse({"sender": sender, "token": token}, headers={"Cache-Control": "no-store"})

    return [Route(SESSION, start, methods=["POST"])]
