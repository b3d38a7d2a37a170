"""What every action does around its step: slots in, dialog acts and slots out."""

import re
from abc import ABC, abstractmethod
from typing import Any

import msgspec
from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from sofra.catalogue.hours import istanbul_now
from sofra.catalogue.venue import Location
from sofra.dialogue.booking.news import tell_news
from sofra.dialogue.details import request_in
from sofra.dialogue.memory import Memory
from sofra.dialogue.turn import Turn
from sofra.logs import request_id
from sofra.storage.bookings import shared_bookings
from sofra.storage.desk import shared_desk
from sofra.storage.venues import shared_store

FORM = "booking_form"

LISTEN = FollowupAction("action_listen")  # A step that has answered ends the turn, which saves Core a prediction.

Events = list[dict[str, Any]]


class Step(Action, ABC):
    """The class `ShowMore` is the action `action_show_more`."""

    def name(self) -> str:
        return "action" + re.sub("([A-Z])", r"_\1", type(self).__name__).lower()

    @abstractmethod
    def take(self, turn: Turn) -> None: ...

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        turn = begin(tracker)
        self.take(turn)
        events = finish(turn, dispatcher, tracker)
        if turn.memory.draft:  # It gets its question asked again, whatever the policy would have done.
            return [*events, FollowupAction(FORM)]
        return [*events, *[ActiveLoop(None)] * bool(tracker.active_loop_name), LISTEN]


def begin(tracker: Tracker) -> Turn:
    request_id.set(tracker.latest_message.get("message_id"))
    memory, message, now = Memory.from_slots(tracker.slots), tracker.latest_message, istanbul_now()
    text = message["text"]
    if location := (message.get("metadata") or {}).get("location"):
        memory = memory.but(location=msgspec.convert(location, Location))
    turn = Turn(
        catalogue=shared_store().catalogue(),
        bookings=shared_bookings(),
        desk=shared_desk(),
        sender=tracker.sender_id,
        now=now,
        memory=memory,
        request=request_in(text, message["entities"], memory, now),
        text=text,
        intent=message["intent"]["name"],
        confidence=message["intent"]["confidence"],
        guesses=tuple(guess["name"] for guess in message.get("intent_ranking", ())),
    )
    tell_news(turn)
    return turn


def finish(turn: Turn, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
    turn.own_up_to_demo()
    # In `rasa shell`, buttons would turn the prompt into a menu.
    buttons = [] if tracker.get_latest_input_channel() == "cmdline" else turn.buttons
    for act in turn.acts:
        dispatcher.utter_message(
            response=f"utter_{act.type}",
            buttons=buttons if act is turn.acts[-1] else [],
            slots=act.slots,
            pronunciations=turn.pronunciations,
        )
    changes = turn.memory.changes_since(Memory.from_slots(tracker.slots))
    return [SlotSet(name, value) for name, value in changes.items()]
