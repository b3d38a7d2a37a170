"""The simulated conversations as Rasa stories."""

import random

from rasa.shared.core.events import ActionExecuted, Event, SlotSet, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, Checkpoint, StoryStep

from rasa_project.simulator.diner import next_message
from rasa_project.simulator.outcomes import after
from rasa_project.simulator.situation import Situation
from rasa_project.simulator.teacher import right_actions

TURNS = range(3, 8)


def simulated_stories(count: int, seed: int) -> list[StoryStep]:
    """So many different stories; one seed always gives the same."""
    chance = random.Random(seed)
    stories: dict[tuple[str, ...], list[Event]] = {}
    while len(stories) < count:
        events = _conversation(chance)
        stories[tuple(event.as_story_string() for event in events)] = events
    return [
        StoryStep(f"simulated {seed}-{number}", [Checkpoint(STORY_START)], events=events, source_name="simulator")
        for number, events in enumerate(stories.values())
    ]


def _conversation(chance: random.Random) -> list[Event]:
    situation, events = Situation(), [ActionExecuted("action_listen")]
    for _ in range(chance.choice(TURNS)):
        message = next_message(situation, chance)
        entities = [{"entity": entity, "value": entity} for entity in sorted(message.entities)]
        events.append(UserUttered(intent={"name": message.intent}, entities=entities))
        for action in right_actions(situation, message):
            before, situation = situation.slots, after(situation, action, message, chance)
            changes = [SlotSet(name, value) for name, value in situation.slots.items() if value != before[name]]
            events += [ActionExecuted(action), *changes]
        events.append(ActionExecuted("action_listen"))
    return events
