"""Takes a diner's message, in Rasa's REST format."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from sofra.gateway.access import require_sender
from sofra.gateway.assistant import Assistant
from sofra.gateway.body import read_json
from sofra.gateway.message import Message

WEBHOOK = "/webhooks/rest/webhook"


def routes(assistant: Assistant) -> list[BaseRoute]:
    async def webhook(request: Request) -> Response:
        message = await read_json(request, Message)
        require_sender(request, message.sender)
        message = message.checked(request.headers.get("idempotency-key"))
        return Response(await assistant.reply(message), media_type="application/json")

    return [Route(WEBHOOK, webhook, methods=["POST"])]
