"""The gateway's way in. A turn either works whole and is stored before it is answered, or changes nothing."""

import logging
import time
from collections.abc import Awaitable, Callable
from itertools import pairwise, takewhile

import msgspec
from rasa.core.channels.channel import CollectingOutputChannel, InputChannel, UserMessage
from rasa.shared.core.events import ActionExecuted, ActiveLoop, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sanic import Blueprint, Request, Sanic, response
from sanic.response import HTTPResponse
from sqlalchemy.exc import SQLAlchemyError

from rasa_project.core.action_client import ActionClient
from rasa_project.core.graph_runner import PlannedGraphRunner
from rasa_project.core.tracker_store import Stage, decode, encode, stage, tail
from rasa_project.core.tuning import tune_process
from sofra import logs
from sofra.catalogue.hours import istanbul_now
from sofra.dialogue.memory import Memory
from sofra.dialogue.state import app_state
from sofra.errors import SofraError, TurnFailed
from sofra.gateway.message import Message
from sofra.report import DEADLINE_HEADER, REPORT_HEADER, REQUEST_ID_HEADER, Report, current_report
from sofra.settings import cache
from sofra.storage.bookings import shared_bookings
from sofra.storage.conversations import Fence, KeptReply
from sofra.storage.database import shared_database
from sofra.storage.turn_locks import turn_locks
from sofra.storage.venues import shared_store

logger = logging.getLogger(__name__)

Handler = Callable[[UserMessage], Awaitable[object]]


class GatewayChannel(InputChannel):
    def __init__(self) -> None:
        self._locks = turn_locks(shared_database())

    @classmethod
    def name(cls) -> str:
        return "gateway"

    def blueprint(self, on_new_message: Handler) -> Blueprint:
        routes = Blueprint(self.name())

        @routes.listener("after_server_start")
        async def warm_up(app: Sanic, _loop: object) -> None:
            if not app.ctx.agent.is_ready():  # Rasa would go on without a model, and answer nothing.
                raise SofraError(f"the model could not be loaded; delete the models in {cache()} to train anew")
            processor = app.ctx.agent.processor
            processor.action_endpoint = ActionClient(processor.action_endpoint.url, **processor.action_endpoint.kwargs)
            processor.graph_runner = PlannedGraphRunner(processor.graph_runner)
            shared_store().catalogue().gazetteer  # noqa: B018
            tune_process()
            logs.configure()  # Only now, since Rasa sets up its own as it starts.

        @routes.get("/health")
        async def health(_request: Request) -> HTTPResponse:
            try:
                shared_store().is_demo()  # Any query tells whether the database is there.
            except SQLAlchemyError:
                return response.empty(503)
            return response.empty(200)

        @routes.post("/turn")
        async def turn(request: Request) -> HTTPResponse:
            logs.request_id.set(request.headers.get(REQUEST_ID_HEADER))
            current_report.set(report := Report())
            try:
                message, deadline = msgspec.json.decode(request.body, type=Message), request.headers[DEADLINE_HEADER]
                body = await self._reply(message, float(deadline), on_new_message, report)
            except Exception:
                logger.exception("The turn failed, and nothing of it was stored.")
                return response.empty(503)
            headers = {REPORT_HEADER: msgspec.json.encode(report).decode()}
            return response.raw(body, headers=headers, content_type="application/json")

        return routes

    async def _reply(self, message: Message, deadline: float, on_new_message: Handler, report: Report) -> bytes:
        sender, key, arrival = message.sender, message.idempotency_key, time.time()
        async with self._locks.holding(sender, deadline) as conversations:
            now = report.spent("queue", arrival)
            if now > deadline:
                raise TurnFailed("the gateway no longer waits for this turn")
            if key and (earlier := conversations.reply(sender, key, now)):
                return earlier
            fence = Fence(conversations.events(sender), deadline)
            report.spent("storage", now)
            tracker, replies = await self._converse(message, decode(fence.read), on_new_message, report)
            storing = time.time()
            memory = Memory.from_slots(tracker.current_slot_values())
            state = app_state(
                shared_store().catalogue(), shared_bookings(), sender, memory, _acts_spoken(tracker), istanbul_now()
            )
            body = msgspec.json.encode([*replies, {"recipient_id": sender, "custom": state}])
            kept = KeptReply(key, body) if key else None
            conversations.save(sender, encode(tail(tracker)), now, kept, memory.told, fence)
        report.spent("storage", storing)
        return body

    async def _converse(
        self, message: Message, events: list[Event], on_new_message: Handler, report: Report
    ) -> tuple[DialogueStateTracker, list[dict[str, object]]]:
        staged, output, start = Stage(events), CollectingOutputChannel(), time.time()
        stage.set(staged)
        # The message's id goes on to the action server, for its log.
        about = {"metadata": msgspec.to_builtins(message.metadata), "message_id": logs.request_id.get()}
        await on_new_message(UserMessage(message.message, output, message.sender, input_channel=self.name(), **about))
        if staged.tracker is None:
            raise TurnFailed("Rasa is not using Sofra's tracker store")
        parsed, seconds = staged.tracker.latest_message.timestamp, report.seconds  # Rasa makes that event at once.
        seconds["nlu"] = parsed - start
        report.spent("core", parsed + seconds.get("actions", 0) + seconds.get("nlg", 0))
        return staged.tracker, output.messages


def _acts_spoken(tracker: DialogueStateTracker) -> list[str]:
    """Rasa logs a failed action and carries on. Every action of Sofra's speaks or sets a slot, unless it failed."""
    events: list[Event] = list(takewhile(lambda event: not isinstance(event, UserUttered), reversed(tracker.events)))
    events.reverse()
    for event, following in pairwise(events):
        if isinstance(event, ActionExecuted) and not isinstance(following, BotUttered | SlotSet | ActiveLoop):
            raise TurnFailed(f"{event.action_name} failed")
    acts = [event.metadata["utter_action"].removeprefix("utter_") for event in events if isinstance(event, BotUttered)]
    if not acts:
        raise TurnFailed("no action ran")
    return acts
