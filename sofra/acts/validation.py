"""Holds an act against its signature."""

import math

from sofra.acts.act import Act, SlotValue, items
from sofra.acts.signatures import EXCLUSIVE, MAX_CHARACTERS, SIGNATURES, SLOTS


class InvalidAct(ValueError):
    """The act cannot be spoken. The message names the type or the slot at fault."""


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
    for first, second in EXCLUSIVE:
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
