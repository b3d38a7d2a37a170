"""Dialog acts: what the assistant means, before the generator words it."""

import math
from dataclasses import dataclass

import msgspec

SlotValue = str | int | float | bool | list[str]

PRICES = ("cheap", "average", "expensive")
RATINGS = ("low", "average", "high")
FEATURES = ("outdoor", "view", "vegetarian", "alcohol", "parking", "kids", "wheelchair")
ATTRIBUTES = ("place", "distance", "cuisine", "price", "rating", "address", "phone", "hours", "features", *FEATURES,
              "table")  # fmt: skip
REASONS = ("best", "cheapest", "nearest")

MAX_ITEMS = 20
MAX_TIMES = 4
MAX_CHARACTERS = 1000


class Act(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    type: str
    slots: dict[str, SlotValue] = {}


class InvalidAct(ValueError):
    """The act cannot be spoken. The message names the type or the slot at fault."""


@dataclass(frozen=True)
class Slot:
    """What a slot holds: text, a number, or true; one value or several; from a fixed list or free."""

    kind: type = str
    most: int = 1
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Signature:
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    needs_one: bool = False  # At least one of the optional slots must be given.


_TEXT, _TEXTS = Slot(), Slot(most=MAX_ITEMS)
SLOTS = {
    **dict.fromkeys(("name", "message", "address", "phone", "hours"), _TEXT),
    **dict.fromkeys(("date", "time", "guest", "code", "note", "table"), _TEXT),
    **dict.fromkeys(("other_names", "options", "region", "near", "wish"), _TEXTS),
    **dict.fromkeys(("cuisine", "any_cuisine", "not_cuisine"), _TEXTS),
    **dict.fromkeys(("count", "total", "party_size"), Slot(int)),
    **dict.fromkeys(("min_rating", "score"), Slot(float)),
    **dict.fromkeys(("near_user", "open_now"), Slot(bool)),
    "times": Slot(most=MAX_TIMES),
    "price": Slot(most=2, choices=PRICES),
    "rating": Slot(most=2, choices=RATINGS),
    "other_price": Slot(choices=PRICES),
    "other_rating": Slot(choices=RATINGS),
    "features": Slot(most=len(FEATURES), choices=FEATURES),
    "attribute": Slot(most=len(ATTRIBUTES), choices=ATTRIBUTES),
    "reason": Slot(choices=REASONS),
}

_PROPERTIES = ("region", "near", "cuisine", "price", "rating", "features")
_FILTERS = (*_PROPERTIES, "near_user", "any_cuisine", "not_cuisine", "min_rating", "open_now", "table")
_VISIT = ("name", "date", "time")
_COMPARED = ("price", "other_price", "rating", "other_rating")
_EXCLUSIVE = (("near", "near_user"), ("cuisine", "any_cuisine"), ("count", "total"), ("rating", "min_rating"),
              ("rating", "score"))  # fmt: skip

SIGNATURES = {
    "greeting": Signature(optional=("message",)),
    "goodbye": Signature(optional=("message",)),
    "inform": Signature(("name",), (*_PROPERTIES, "score")),
    "inform_only": Signature(("name",), _FILTERS),
    "inform_not": Signature(optional=_FILTERS, needs_one=True),
    # `count` when every match is named, `total` when only the first ones are.
    "inform_all": Signature(("other_names",), (*_FILTERS, "count", "total")),
    "request": Signature(optional=_FILTERS, needs_one=True),
    "compare": Signature(("name", "other_names"), _COMPARED, needs_one=True),
    "compare_only": Signature(("name", "other_names"), _COMPARED, needs_one=True),
    # More about a search.
    "inform_more": Signature(("other_names",)),
    "no_more": Signature(),
    "recommend": Signature(("name", "reason")),
    "offer_unknown": Signature(("count", "attribute")),
    "offer_without": Signature(("count", "attribute")),
    "offer_region": Signature(("count", "region")),
    "cannot_filter": Signature(("wish",)),
    "search_reset": Signature(),
    # More about a venue.
    "inform_address": Signature(("name", "address")),
    "inform_phone": Signature(("name", "phone")),
    "inform_hours": Signature(("name", "hours")),
    "inform_open": Signature(("name",)),
    "inform_closed": Signature(("name",)),
    "inform_unknown": Signature(("name", "attribute")),
    "inform_unlisted": Signature(("name",), ("features", "cuisine"), needs_one=True),
    "unknown_venue": Signature(("name",)),
    # Questions.
    "ask_search": Signature(),
    "ask_place": Signature(),
    "ask_venue": Signature(),
    "ask_venues": Signature(),
    "ask_which": Signature(("options",)),
    "ask_intent": Signature(),
    # A booking's questions, read-backs and results.
    **dict.fromkeys(("ask_booking_venue", "ask_date", "ask_time", "ask_party_size", "ask_name"), Signature()),
    **dict.fromkeys(("ask_phone", "ask_change", "ask_note", "ask_code"), Signature()),
    "ask_booking": Signature(("options",)),
    **dict.fromkeys(("confirm_booking", "confirm_change"), Signature((*_VISIT, "party_size", "guest", "phone"))),
    "confirm_cancel": Signature((*_VISIT, "party_size")),
    "inform_note": Signature(("note",)),
    **dict.fromkeys(("booked", "changed", "inform_booking"), Signature((*_VISIT, "party_size", "code"))),
    **dict.fromkeys(("cancelled", "cancelled_by_venue", "already_booked"), Signature(_VISIT)),
    **dict.fromkeys(("no_bookings", "booking_found", "booking_not_found", "too_many_tries"), Signature()),
    "hint_code": Signature(),
    **dict.fromkeys(("draft_dropped", "booking_kept", "too_many_bookings"), Signature()),
    # Why a table cannot be booked, and what can.
    **dict.fromkeys(("refuse_past_date", "refuse_no_such_date", "offer_date"), Signature(("date",))),
    **dict.fromkeys(("refuse_past_time", "refuse_no_such_time"), Signature(("time",))),
    **dict.fromkeys(("refuse_far_date", "refuse_party"), Signature(("count",))),
    **dict.fromkeys(("refuse_closed_time", "refuse_near_closing", "offer_venue"), Signature(("name", "time"))),
    "refuse_closed_day": Signature(("name", "date")),
    "refuse_full_time": Signature(("name", "time", "party_size")),
    "refuse_full_day": Signature(("name", "date", "party_size")),
    "refuse_phone": Signature(),
    "cannot_book": Signature(("name",)),
    "offer_times": Signature(("times",)),
    # Small talk.
    "welcome": Signature(),
    "acknowledge": Signature(),
    "help": Signature(),
    "demo_notice": Signature(),
    "out_of_scope": Signature(),
    "not_understood": Signature(),
}


def items(value: SlotValue) -> list[str | int | float | bool]:
    """A slot's values; one value and a list of one mean the same."""
    return list(value) if isinstance(value, list) else [value]


def validate(act: Act) -> None:
    """Raise InvalidAct unless the act is one of Sofra's, with the slots and values that its type allows."""
    signature = SIGNATURES.get(act.type)
    if signature is None:
        raise InvalidAct(f"unknown act type {act.type[:50]!r}")
    for name, value in act.slots.items():
        if name not in signature.required + signature.optional:
            raise InvalidAct(f"{act.type} has no slot {name[:50]!r}")
        _validate_value(name, value)
    for name in signature.required:
        if name not in act.slots:
            raise InvalidAct(f"{act.type} needs the slot {name!r}")
    if signature.needs_one and not act.slots.keys() & signature.optional:
        raise InvalidAct(f"{act.type} needs one of the slots {', '.join(signature.optional)}")
    for first, second in _EXCLUSIVE:
        if first in act.slots and second in act.slots:
            raise InvalidAct(f"the slots {first!r} and {second!r} cannot be given together")
    if act.type == "inform_all":
        _validate_count(act)
    if act.type in ("compare", "compare_only"):
        _validate_comparison(act)


def _validate_value(name: str, value: SlotValue) -> None:
    slot, values = SLOTS[name], items(value)
    if not 1 <= len(values) <= slot.most:
        raise InvalidAct(f"the slot {name!r} takes " + ("one value" if slot.most == 1 else f"1 to {slot.most} values"))
    for item in values:
        if slot.choices:
            valid, expected = item in slot.choices, f"one of {', '.join(slot.choices)}, each once"
            valid = valid and values.count(item) == 1
        elif slot.kind is str:
            valid = isinstance(item, str) and bool(item.strip()) and len(item) <= MAX_CHARACTERS
            expected = f"text of 1 to {MAX_CHARACTERS} characters"
        elif slot.kind is bool:
            valid, expected = item is True, "true"
        elif slot.kind is int:
            valid, expected = type(item) is int and item > 0, "a whole number above 0"
        else:
            valid = not isinstance(item, str | bool) and math.isfinite(item) and 0 <= item <= 5
            expected = "a number from 0 to 5"
        if not valid:
            raise InvalidAct(f"the slot {name!r} must be {expected}")


def _validate_count(act: Act) -> None:
    named = len(items(act.slots["other_names"]))
    if act.slots.get("count", named) != named:
        raise InvalidAct("the slot 'count' must be the number of 'other_names'")
    if isinstance(total := act.slots.get("total"), int) and total <= named:
        raise InvalidAct("the slot 'total' must be above the number of 'other_names'")


def _validate_comparison(act: Act) -> None:
    compared = [name for name in ("price", "rating") if name in act.slots or f"other_{name}" in act.slots]
    if len(compared) > 1:
        raise InvalidAct(f"{act.type} takes the slot 'price' or 'rating', not both")
    own, other = compared[0], f"other_{compared[0]}"
    if len(items(act.slots.get(own, []))) != 1:
        raise InvalidAct(f"{act.type} needs one value in the slot {own!r}")
    if act.type == "compare" and other not in act.slots:
        raise InvalidAct(f"compare needs the slot {other!r}")
    if act.type == "compare_only" and items(act.slots[own]) == items(act.slots.get(other, [])):
        raise InvalidAct(f"compare_only needs the slot {other!r} to differ from {own!r}")
