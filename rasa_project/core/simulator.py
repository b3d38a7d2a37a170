"""A seeded diner, and the assistant that they should meet. Their conversations are the policy's stories."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field

CONDITIONS = {"place": 0.5, "cuisine": 0.5, "price": 0.2, "rating": 0.12, "feature": 0.15}
RARE = (
    "not_cuisine",
    "min_rating",
    "drop",
    "wish",
    "open_now",
    "near_me",
    "sort",
    "also",
    "venue",
    "reference",
    "topic",
)
VENUE = frozenset({"venue", "venue_id", "reference"})
SEARCHABLE = frozenset({*CONDITIONS, *RARE, *VENUE}) - {"topic", "also"}
# The chance of each entity in a message of an intent.
ENTITIES: dict[str, dict[str, float]] = {
    "search": CONDITIONS | dict.fromkeys(RARE, 0.06),
    "start_over": {"place": 0.3, "cuisine": 0.3},
    "more": {"place": 0.1, "cuisine": 0.2},
    "pick": {"sort": 0.4, "price": 0.1, "feature": 0.1, "place": 0.15, "cuisine": 0.15, "reference": 0.1},
    "ask_venue": {"venue": 0.35, "reference": 0.3, "venue_id": 0.08, "topic": 0.45, "place": 0.2, "cuisine": 0.15},
    "compare": {"venue": 0.4, "reference": 0.3, "topic": 0.6},
    "book": {"venue": 0.3, "reference": 0.2, "place": 0.3, "cuisine": 0.3, "price": 0.05, "feature": 0.05},
}  # fmt: skip
# How often a diner does each thing: at any time, and on top of that in a situation.
USUAL = {
    "search": 8, "ask_venue": 3, "book": 2, "greet": 1.5, "pick": 1, "compare": 1, "more": 1, "start_over": 1,
    "thanks": 1.5, "affirm": 2, "deny": 2, "help": 1, "goodbye": 1, "out_of_scope": 1, "nlu_fallback": 1,
}  # fmt: skip
WITH_RESULTS = {"ask_venue": 6, "more": 2, "pick": 3, "compare": 2}
WHEN_AWAITING = {
    "offer": {"affirm": 14, "deny": 6, "more": 3},
    "venue": {"ask_venue": 25, "search": 6, "pick": 4, "deny": 2},
    "place": {"search": 20},
    "intent": {"search": 8, "ask_venue": 8, "compare": 3},
}
ONE_ANSWER = {
    "greet": "action_greet",
    "goodbye": "action_goodbye",
    "thanks": "utter_welcome",
    "help": "utter_help",
    "out_of_scope": "utter_out_of_scope",
    "nlu_fallback": "action_clarify",
    "start_over": "action_start_over",
    "compare": "action_compare",
}
MAY_ASK_WHICH = frozenset({"action_search", "action_answer", "action_compare", "action_offer_phone"})
INVITATIONS = frozenset({"action_greet", "utter_help", "utter_out_of_scope", "utter_ask_search"})

Slots = dict[str, object]


@dataclass(frozen=True)
class Exchange:
    intent: str
    entities: frozenset[str]
    actions: list[tuple[str, Slots]]  # Each with the slots that it changes.


@dataclass
class Conversation:
    chance: random.Random
    slots: Slots = field(default_factory=lambda: {"results": None, "focus": None, "awaiting": None})
    last_action: str | None = None

    def exchanges(self, count: int) -> Iterator[Exchange]:
        for _ in range(count):
            intent, entities = self._message()
            actions = [(action, self._run(action, entities)) for action in self._answer(intent, entities)]
            yield Exchange(intent, entities, actions)

    def _message(self) -> tuple[str, frozenset[str]]:
        extras = (WITH_RESULTS if self.slots["results"] else {}, WHEN_AWAITING.get(str(self.slots["awaiting"]), {}))
        weights = [weight + sum(extra.get(intent, 0) for extra in extras) for intent, weight in USUAL.items()]
        intent = self.chance.choices(list(USUAL), weights)[0]
        # The NLU now and then finds an entity where none belongs.
        chances = dict.fromkeys([*CONDITIONS, *RARE], 0.01) | ENTITIES.get(intent, {})
        if intent == "search" and self.chance.random() < 0.4:
            return intent, frozenset(self.chance.choices([*chances, "place", "place"], k=self.chance.choice([0, 1, 1])))
        return intent, frozenset(entity for entity, chance in chances.items() if self.chance.random() < chance)

    def _answer(self, intent: str, entities: frozenset[str]) -> list[str]:
        """What the assistant should do."""
        has_results, last = bool(self.slots["results"]), self.last_action
        # A question is open only in the turn after it was asked.
        awaiting = self.slots["awaiting"] if last and last.startswith("action_") else None
        searches = ["action_search" if entities & SEARCHABLE else "utter_ask_search"]
        names_a_kind = bool(entities & {"place", "cuisine"}) and not entities & VENUE
        if intent in ONE_ANSWER:
            return [ONE_ANSWER[intent]]
        if awaiting == "venue" and last in MAY_ASK_WHICH and _tells_which(intent, entities):
            return [last]
        match intent:
            case "search":
                # Asked what they want and still vague, they would rather see the best places than be asked again.
                return ["action_search"] if last == "utter_ask_search" or awaiting == "intent" else searches
            case "more" if awaiting == "offer" and not has_results and not entities:
                return ["action_accept_offer"]
            case "more":
                return ["action_show_more"] if has_results else searches
            case "pick":
                return ["action_pick"] if has_results or last == "action_compare" else searches
            case "ask_venue":
                return searches if names_a_kind and not (has_results or self.slots["focus"]) else ["action_answer"]
            case "book":
                return ["utter_cannot_book", "action_search"] if names_a_kind else ["action_offer_phone"]
            case "affirm" if awaiting == "offer":
                return ["action_accept_offer"]
            case "affirm" if last is None or last in INVITATIONS:
                return ["utter_ask_search"]
            case "deny" if last in ("utter_acknowledge", "utter_welcome"):
                return ["action_goodbye"]
        return ["utter_acknowledge"]

    def _run(self, action: str, entities: frozenset[str]) -> Slots:
        self.last_action = action
        if action.startswith("utter_"):
            return {}
        after = self.slots | {"awaiting": None} | self._outcome(action, entities)
        changed = {name: value for name, value in after.items() if value != self.slots[name]}
        self.slots = after
        return changed

    def _outcome(self, action: str, entities: frozenset[str]) -> Slots:
        """What an action may leave in the slots, which in use depends on the catalogue."""
        roll = self.chance.random()
        if action == "action_clarify":
            return {"awaiting": "intent"} if roll < 0.8 else {}
        if action in MAY_ASK_WHICH and roll < (0.4 if action != "action_search" or entities & VENUE else 0):
            return {"awaiting": "venue"}
        if action in ("action_answer", "action_offer_phone", "action_compare"):
            return {"focus": self.chance.choice(["venue", None if action == "action_compare" else "venue"])}
        if action in ("action_greet", "action_goodbye") or (
            action in ("action_pick", "action_show_more") and roll < 0.5
        ):
            return {"focus": "venue"} if action == "action_pick" else {}
        if action == "action_start_over" and not entities:
            return {"results": None, "focus": None}
        found = self.chance.choice([0, 1, 3, 3])
        awaiting = self.chance.choice([None, None, "offer"] if found else [None, "place", "offer", "offer", "offer"])
        return {"results": ["venue"] if found else None, "focus": "venue" if found == 1 else None, "awaiting": awaiting}


def _tells_which(intent: str, entities: frozenset[str]) -> bool:
    """A bare name, ordinal or place answers "which venue?"; anything more is a new request."""
    return intent in ("ask_venue", "search", "pick") and bool(entities) and entities <= VENUE | {"place"}
