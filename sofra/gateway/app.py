"""The gateway's routes. Whatever cannot be served gets a 4xx or 5xx with `{"error": ...}`."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from sofra.errors import SofraError
from sofra.gateway.access import LocalOnly
from sofra.gateway.assistant import Assistant, Unavailable
from sofra.gateway.message import read_message

WEBHOOK = "/webhooks/rest/webhook"
LARGEST_BODY = 16 * 1024


def create_app(assistant: Assistant) -> Starlette:
    async def webhook(request: Request) -> Response:
        try:
            message = read_message(await _body(request), request.headers.get("idempotency-key"))
            return Response(await assistant.reply(message), media_type="application/json")
        except SofraError as error:
            raise HTTPException(400, str(error)) from error
        except Unavailable as error:
            raise HTTPException(503, "the assistant could not answer; send the message again") from error

    async def health(_request: Request) -> Response:
        if down := await assistant.down():
            raise HTTPException(503, f"not ready: {', '.join(down)}")
        return JSONResponse({"status": "ok"})

    async def index(_request: Request) -> Response:
        return JSONResponse({"name": "Sofra", "webhook": WEBHOOK, "health": "/health"})

    return Starlette(
        routes=[Route("/", index), Route("/health", health), Route(WEBHOOK, webhook, methods=["POST"])],
        middleware=[Middleware(LocalOnly)],
        exception_handlers={HTTPException: _error, Exception: _error},
    )


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise HTTPException(413, f"the body is larger than {LARGEST_BODY // 1024} KB")
    return body


async def _error(_request: Request, error: Exception) -> Response:
    known = error if isinstance(error, HTTPException) else HTTPException(500)
    return JSONResponse({"error": known.detail}, known.status_code, known.headers)
