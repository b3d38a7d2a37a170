"""Plays a story to a model as the server would, with the tracker cut to its tail between turns."""

import time
from dataclasses import dataclass

from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_project.core.tracker_store import tail


@dataclass(frozen=True)
class Step:
    wanted: str
    is_right: bool
    seconds: float


def replay(agent, story):
    events = story.events[:1]
    for event in story.events[1:]:
        tracker = DialogueStateTracker.from_events("story", events, agent.domain.slots)
        if isinstance(event, UserUttered):
            events = tail(tracker)
        elif isinstance(event, ActionExecuted):
            start = time.perf_counter()
            action, prediction = agent.processor.predict_next_with_tracker_if_should(tracker)
            is_right = action.name() == event.action_name and prediction.max_confidence > 0
            yield Step(event.action_name, is_right, time.perf_counter() - start)
        events.append(event)
