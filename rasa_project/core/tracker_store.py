"""Keeps only the tail of each conversation, so that turn 200 costs what turn 2 does."""

import time
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from sofra.dialogue.memory import Memory
from sofra.storage.conversations import ConversationStore
from sofra.storage.database import shared_database

KEPT_TURNS = 1  # As far back as the policy's `max_history` reaches.

# `Event.from_parameters` would search all of Event's subclasses again for every event.
_event_class = cache(Event.resolve_by_type)


@dataclass
class Stage:
    """A turn whose channel reads and commits for itself, since Rasa hides a store's failures."""

    stored: list[Event]
    tracker: DialogueStateTracker | None = None


stage: ContextVar[Stage | None] = ContextVar("stage", default=None)


class TailTrackerStore(TrackerStore):
    def __init__(self, domain: Domain | None, **kwargs: Any) -> None:
        super().__init__(domain, **kwargs)
        self._conversations = ConversationStore(shared_database())

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        staged = stage.get()
        events = staged.stored if staged else decode(self._conversations.events(sender_id))
        if not events:
            return None
        tracker = self.init_tracker(sender_id)
        for event in events:
            tracker.update(event)
        return tracker

    async def save(self, tracker: DialogueStateTracker) -> None:
        if staged := stage.get():
            staged.tracker = tracker
        else:
            told = Memory.from_slots(tracker.current_slot_values()).told
            self._conversations.save(tracker.sender_id, encode(tail(tracker)), time.time(), told=told)

    async def keys(self) -> Iterable[str]:
        return self._conversations.senders()


def tail(tracker: DialogueStateTracker) -> list[Event]:
    """The last turns, behind the slots and the active form as they stood when those turns began."""
    events = list(tracker.events)
    listens = [at for at, event in enumerate(events) if is_listen(event)]
    if len(listens) <= KEPT_TURNS:
        return events
    cut = listens[-KEPT_TURNS - 1]
    before = tracker.init_copy()
    for event in events[:cut]:
        before.update(event)
    slots = [SlotSet(name, value) for name, value in before.current_slot_values().items() if value is not None]
    loop = [ActiveLoop(before.active_loop_name)] if before.active_loop_name else []
    return [*slots, *loop, *events[cut:]]


def is_listen(event: Event) -> bool:
    return isinstance(event, ActionExecuted) and event.action_name == "action_listen"


def encode(events: Sequence[Event]) -> bytes:
    return msgspec.json.encode([event.as_dict() for event in events])


def decode(stored: bytes | None) -> list[Event]:
    events = msgspec.json.decode(stored) if stored else []
    return [_event_class(event["event"])._from_parameters(event) for event in events]
