"""Takes a diner's message, in Rasa's REST format."""

import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from sofra.gateway import misunderstood
from sofra.gateway.access import require_sender
from sofra.gateway.admission import Admission
from sofra.gateway.assistant import Assistant
from sofra.gateway.body import read_json
from sofra.gateway.limits import MESSAGES, Limiter
from sofra.gateway.message import Message
from sofra.gateway.policy import Policy

WEBHOOK = "/webhooks/rest/webhook"


def routes(assistant: Assistant, policy: Policy) -> list[BaseRoute]:
    messages, admission = Limiter(MESSAGES, policy.rate_factor), Admission()

    async def webhook(request: Request) -> Response:
        message = await read_json(request, Message)
        require_sender(request, message.sender)
        messages.take(message.sender, time.monotonic())  # After the token, or anyone could spend another's share.
        message = message.checked(request.headers.get("idempotency-key"))
        with admission.turn(message.sender):
            reply = await assistant.reply(message)
        return Response(reply, media_type="application/json", background=misunderstood.keeping(message.message, reply))

    return [Route(WEBHOOK, webhook, methods=["POST"])]
