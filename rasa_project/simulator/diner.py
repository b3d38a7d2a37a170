"""What a diner says next."""

import random

from rasa_project.simulator.situation import Message, Situation

_COMMON = {"place": 0.5, "cuisine": 0.5, "price": 0.2, "rating": 0.12, "feature": 0.15}
_RARE = ("not_cuisine", "min_rating", "drop", "wish", "open_now", "near_me", "sort", "also", "reference", "topic")
_VISIT = {"details": 0.6, "guest": 0.15, "note": 0.1, "venue": 0.25, "reference": 0.2, "place": 0.1, "cuisine": 0.1}
_STRAY = 0.01  # The NLU now and then finds an entity where none belongs.

# The chance of each entity in a message of an intent.
ENTITIES: dict[str, dict[str, float]] = {
    "search": _COMMON | dict.fromkeys(_RARE, 0.06) | {"venue": 0.2, "details": 0.15, "table": 0.08},
    "start_over": {"place": 0.3, "cuisine": 0.3},
    "more": {"place": 0.1, "cuisine": 0.2},
    "pick": {"sort": 0.4, "price": 0.1, "feature": 0.1, "place": 0.15, "cuisine": 0.15, "reference": 0.1, "venue": 0.1},
    "ask_venue": _VISIT | {"details": 0.1, "guest": 0.01, "note": 0.01, "venue_id": 0.08, "topic": 0.45, "place": 0.2},
    "compare": {"venue": 0.4, "venue_id": 0.1, "reference": 0.3, "topic": 0.6},
    "book": _VISIT | {"venue_id": 0.1, "place": 0.3, "cuisine": 0.3, "price": 0.05, "feature": 0.05, "table": 0.1},
    **dict.fromkeys(("inform", "change_booking", "cancel_booking", "list_bookings"), _VISIT),
}
# How often a diner does each thing: at any time, and on top of that in a situation.
USUAL = (
    {"search": 8, "ask_venue": 3, "book": 2, "inform": 4, "affirm": 2, "deny": 2, "greet": 1.5, "thanks": 1.5}
    | dict.fromkeys(("pick", "compare", "more", "start_over", "help", "goodbye", "out_of_scope", "nlu_fallback"), 1)
    | dict.fromkeys(("change_booking", "cancel_booking", "list_bookings", "give_up"), 1)
)
WITH_RESULTS = {"ask_venue": 6, "more": 2, "pick": 3, "compare": 2}
WHEN_AWAITING: dict[str | None, dict[str, int]] = {
    "offer": {"affirm": 14, "deny": 6, "more": 3},
    "venue": {"ask_venue": 25, "search": 6, "pick": 4, "inform": 4, "deny": 2},
    "place": {"search": 20, "inform": 3},
    "intent": {"search": 8, "ask_venue": 8, "compare": 3},
}


def next_message(situation: Situation, chance: random.Random) -> Message:
    extras = (WITH_RESULTS if situation.has_results else {}, WHEN_AWAITING.get(situation.awaiting, {}))
    weights = [weight + sum(extra.get(intent, 0) for extra in extras) for intent, weight in USUAL.items()]
    intent = chance.choices(list(USUAL), weights)[0]
    chances = dict.fromkeys([*_COMMON, *_RARE, "details"], _STRAY) | ENTITIES.get(intent, {})
    if intent == "search" and chance.random() < 0.4:  # A terse follow-up, of any kind.
        entities = set(chance.choices([*chances, "place", "place"], k=chance.choice([0, 1, 1])))
    else:
        entities = {entity for entity, likelihood in chances.items() if chance.random() < likelihood}
    if "venue" in entities and chance.random() < (0.6 if intent == "search" else 0.1):
        entities.add("proximity")
    return Message(intent, frozenset(entities))
