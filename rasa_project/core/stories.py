"""The simulator's conversations as Rasa stories."""

import random

from rasa.shared.core.events import ActionExecuted, Event, SlotSet, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, Checkpoint, StoryStep

from rasa_project.core.simulator import Conversation, Exchange

TURNS = range(3, 8)


def simulated_stories(count: int, seed: int) -> list[StoryStep]:
    """So many different stories; one seed always gives the same."""
    chance = random.Random(seed)
    stories: dict[str, list[Exchange]] = {}
    while len(stories) < count:
        exchanges = list(Conversation(chance).exchanges(chance.choice(TURNS)))
        stories[repr([(turn.intent, sorted(turn.entities), turn.actions) for turn in exchanges])] = exchanges
    return [
        StoryStep(
            f"simulated {seed}-{number}", [Checkpoint(STORY_START)], events=_events(exchanges), source_name="simulator"
        )
        for number, exchanges in enumerate(stories.values())
    ]


def _events(exchanges: list[Exchange]) -> list[Event]:
    events: list[Event] = []
    for turn in exchanges:
        entities = [{"entity": entity, "value": entity} for entity in sorted(turn.entities)]
        events += [ActionExecuted("action_listen"), UserUttered(intent={"name": turn.intent}, entities=entities)]
        for action, slots in turn.actions:
            events += [ActionExecuted(action), *(SlotSet(name, value) for name, value in slots.items())]
    return [*events, ActionExecuted("action_listen")]
