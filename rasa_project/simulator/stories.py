"""The simulated conversations as Rasa stories."""

import random

from rasa.shared.core.events import ActionExecuted, ActionExecutionRejected, Event, SlotSet, UserUttered
from rasa.shared.core.training_data.structures import STORY_START, Checkpoint, StoryStep

from rasa_project.simulator.diner import next_message
from rasa_project.simulator.outcomes import after, form_takes
from rasa_project.simulator.situation import FORM, Situation
from rasa_project.simulator.teacher import right_action

TURNS = range(3, 8)
SUBMIT = "action_submit_booking"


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
        is_aside = situation.is_booking and not form_takes(situation, message)
        action = FORM if situation.is_booking and not is_aside else right_action(situation, message)
        before, situation = situation, after(situation, action, message, chance)
        events += [ActionExecutionRejected(FORM)] * is_aside + [ActionExecuted(action), *_changes(before, situation)]
        if is_aside and situation.is_booking:
            events.append(ActionExecuted(FORM))
        elif action == FORM and before.is_booking and not situation.is_booking and chance.random() < 0.6:
            events += [SlotSet("confirmation", True), ActionExecuted(SUBMIT), SlotSet("confirmation", None)]
        events.append(ActionExecuted("action_listen"))
    return events


def _changes(before: Situation, now: Situation) -> list[Event]:
    return [SlotSet(name, value) for name, value in now.slots.items() if value != before.slots[name]]
