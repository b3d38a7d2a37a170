"""An act of any corpus: a type, and slots with values."""

import msgspec

SlotValue = str | int | float | bool | list[str]


class Act(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    type: str
    slots: dict[str, SlotValue] = {}


def items(value: SlotValue) -> list[str | int | float | bool]:
    """A slot's values; one value and a list of one mean the same."""
    return list(value) if isinstance(value, list) else [value]
