"""The gateway's way in. A turn either works whole and is stored before it is answered, or changes nothing."""

import logging
import time
from collections.abc import Awaitable, Callable
from itertools import pairwise, takewhile

import msgspec
from rasa.core.channels.channel import CollectingOutputChannel, InputChannel, UserMessage
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sanic import Blueprint, Request, Sanic, response
from sanic.response import HTTPResponse

from rasa_project.core.tracker_store import Stage, decode, encode, stage, tail
from rasa_project.core.tuning import tune_process
from sofra.dialogue.memory import Memory
from sofra.dialogue.state import app_state
from sofra.errors import SofraError
from sofra.gateway.message import Message
from sofra.settings import cache
from sofra.storage.conversations import ConversationStore, KeptReply
from sofra.storage.database import shared_database
from sofra.storage.venues import shared_store

logger = logging.getLogger(__name__)

Handler = Callable[[UserMessage], Awaitable[object]]


class TurnFailed(Exception):
    pass


class GatewayChannel(InputChannel):
    def __init__(self) -> None:
        self._conversations = ConversationStore(shared_database())

    @classmethod
    def name(cls) -> str:
        return "gateway"

    def blueprint(self, on_new_message: Handler) -> Blueprint:
        routes = Blueprint(self.name())

        @routes.listener("after_server_start")
        async def warm_up(app: Sanic, _loop: object) -> None:
            if not app.ctx.agent.is_ready():  # Rasa would go on without a model, and answer nothing.
                raise SofraError(f"the model could not be loaded; delete the models in {cache()} to train anew")
            shared_store().catalogue().gazetteer  # noqa: B018
            tune_process()

        @routes.get("/health")
        async def health(_request: Request) -> HTTPResponse:
            return response.empty(200)

        @routes.post("/turn")
        async def turn(request: Request) -> HTTPResponse:
            try:
                body = await self._reply(msgspec.json.decode(request.body, type=Message), on_new_message)
            except Exception:
                logger.exception("The turn failed, and nothing of it was stored.")
                return response.empty(503)
            return response.raw(body, content_type="application/json")

        return routes

    async def _reply(self, message: Message, on_new_message: Handler) -> bytes:
        sender, key, now = message.sender, message.idempotency_key, time.time()
        if key and (earlier := self._conversations.reply(sender, key, now)):
            return earlier
        staged, output = Stage(decode(self._conversations.events(sender))), CollectingOutputChannel()
        stage.set(staged)
        metadata = msgspec.to_builtins(message.metadata)
        await on_new_message(UserMessage(message.message, output, sender, input_channel=self.name(), metadata=metadata))
        if staged.tracker is None:
            raise TurnFailed("Rasa is not using Sofra's tracker store")
        memory = Memory.from_slots(staged.tracker.current_slot_values())
        state = app_state(shared_store().catalogue(), sender, memory, _acts_spoken(staged.tracker))
        body = msgspec.json.encode([*output.messages, {"recipient_id": sender, "custom": state}])
        kept = KeptReply(key, body) if key else None
        self._conversations.save(sender, encode(tail(staged.tracker)), now, kept, memory.told)
        return body


def _acts_spoken(tracker: DialogueStateTracker) -> list[str]:
    """Rasa logs a failed action and carries on. Every action of Sofra's speaks or sets a slot, unless it failed."""
    events: list[Event] = list(takewhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.events)))
    events.reverse()
    for event, following in pairwise(events):
        if isinstance(event, ActionExecuted) and not isinstance(following, BotUttered | SlotSet):
            raise TurnFailed(f"{event.action_name} failed")
    acts = [event.metadata["utter_action"].removeprefix("utter_") for event in events if isinstance(event, BotUttered)]
    if not acts:
        raise TurnFailed("no action ran")
    return acts
