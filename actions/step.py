"""What every action does around its step: slots in, dialog acts and slots out."""

from abc import ABC, abstractmethod
from typing import Any

import msgspec
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from sofra.catalogue.hours import istanbul_now
from sofra.catalogue.venue import Location
from sofra.dialogue.memory import Memory
from sofra.dialogue.request import read_request
from sofra.dialogue.turn import Turn
from sofra.storage.venues import shared_store


class Step(Action, ABC):
    @abstractmethod
    def take(self, turn: Turn) -> None: ...

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        memory = Memory.from_slots(tracker.slots)
        turn = _turn(memory, tracker.latest_message)
        self.take(turn)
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
        return [SlotSet(name, value) for name, value in turn.memory.changes_since(memory).items()]


def _turn(memory: Memory, message: dict[str, Any]) -> Turn:
    if location := (message.get("metadata") or {}).get("location"):
        memory = memory.but(location=msgspec.convert(location, Location))
    return Turn(
        catalogue=shared_store().catalogue(),
        now=istanbul_now(),
        memory=memory,
        request=read_request(message["text"], message["entities"]),
        text=message["text"],
        guesses=tuple(guess["name"] for guess in message.get("intent_ranking", ())),
    )
