"""The base of the frozen values that are stored in slots and rows."""

from typing import TypeVar

import msgspec

Self = TypeVar("Self", bound="Value")


class Value(msgspec.Struct, frozen=True):
    def but(self: Self, **changes: object) -> Self:
        return msgspec.structs.replace(self, **changes)
