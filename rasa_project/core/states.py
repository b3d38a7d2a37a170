"""What the policy sees of a conversation: the names of a few features before each action."""

from collections.abc import Iterable

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, Restarted, SessionStarted, SlotSet, UserUttered

State = tuple[str, ...]


def states_of(events: Iterable[Event], domain: Domain) -> tuple[list[State], list[str]]:
    """The state after each action and its events, and the action that came next; the last state has none yet.

    Rasa's own states hide a form's turns, in part, and take a replay of the whole tracker for each prediction.
    """
    kinds = {slot.name: slot.type_name for slot in domain.slots if slot.influence_conversation}
    states: list[State] = []
    actions: list[str] = []
    slots: dict[str, str | None] = {}
    latest: list[str] = []
    for event in (*events, None):
        if event is None or isinstance(event, ActionExecuted):
            if latest:
                states.append((*latest, *filter(None, slots.values())))
                actions += [event.action_name] if event else []
            latest = [f"action:{event.action_name}"] if event else []
        elif isinstance(event, UserUttered):
            latest += [f"intent:{event.intent_name}", *(f"entity:{entity['entity']}" for entity in event.entities)]
        elif isinstance(event, SlotSet) and event.key in kinds:
            value = event.value if kinds[event.key] == "categorical" else ""
            slots[event.key] = f"slot:{event.key}:{value}" if event.value else None
        elif isinstance(event, Restarted | SessionStarted):
            states, actions, slots, latest = [], [], {}, []
    return states, actions
