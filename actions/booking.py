"""The booking form's validator, and the actions beside the form."""

from itertools import takewhile

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecutionRejected, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.step import FORM, LISTEN, Events, Step, begin, finish
from sofra.dialogue.booking import finding, form, routing, submitting
from sofra.dialogue.turn import Turn


class ValidateBookingForm(Action):
    """It also asks the form's questions, which saves each turn a second call to this server."""

    def name(self) -> str:
        return f"validate_{FORM}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        turn = begin(tracker)
        if _another_action_ran(tracker):
            form.resume(turn)
        elif not tracker.slots.get("draft"):
            form.take(turn)
        elif not routing.concerns_draft(turn):
            return [ActionExecutionRejected(FORM)]
        elif turn.memory.draft or turn.intent not in routing.REPLIES:  # Or the news has closed it, and is reply enough.
            form.take(turn)
        # Rasa ends the form when no slot is requested, and rejects the message unless some other slot is set.
        always = {"confirmation": turn.memory.confirmation, "requested_slot": turn.memory.requested_slot}
        events = [event for event in finish(turn, dispatcher, tracker) if event["name"] not in always]
        events += [SlotSet(name, value) for name, value in always.items()]
        return events if turn.memory.confirmation else [*events, LISTEN]


class SubmitBooking(Step):
    def take(self, turn: Turn) -> None:
        submitting.submit(turn)


class ListBookings(Step):
    def take(self, turn: Turn) -> None:
        finding.list_bookings(turn)


def _another_action_ran(tracker: Tracker) -> bool:
    since_message = takewhile(lambda event: event["event"] != "user", reversed(tracker.events))
    return any(event["event"] == "action" and event["name"] != FORM for event in since_message)
