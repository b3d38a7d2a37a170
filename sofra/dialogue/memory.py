"""What the assistant remembers between turns. Each field is the Rasa slot of the same name."""

from collections.abc import Mapping
from typing import Any

import msgspec

from sofra.booking.visit import Visit
from sofra.catalogue.filters import NO_FILTERS, Filters
from sofra.catalogue.venue import Location
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.request import Request
from sofra.value import Value


class Search(Value, frozen=True, omit_defaults=True):
    filters: Filters = NO_FILTERS
    total: int = 0
    heard: int = 0  # How many of the matches have been named so far,
    named: int = 0  # and how many of those in the latest list.


class Pending(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the last step's question, the assistant's or the diner's, was about."""

    request: Request | None = None
    options: tuple[str, ...] = ()  # The ids of the venues to choose from.
    offer: Filters | None = None  # The search that a yes would run.


class Memory(Value, frozen=True):
    search: Search = Search()
    results: tuple[str, ...] = ()  # Venue ids, in the order spoken.
    compared: tuple[str, ...] = ()
    focus: str | None = None
    awaiting: str | None = None  # `offer`, `venue`, `place` or `intent`.
    pending: Pending = Pending()
    location: Location | None = None
    told_demo: bool = False
    told: tuple[str, ...] = ()  # The notices that this turn told, which storing it strikes off.
    visit: Visit | None = None  # What was said of a visit before any draft, as in a search.
    draft: Draft | None = None
    requested_slot: str | None = None  # What the form has asked for, or `aside` while another's question is open.
    confirmation: bool | None = None
    ended: str | None = None  # The code of the booking that was last made, changed or cancelled.
    bookings: tuple[str, ...] = ()  # The codes of those just spoken of, in that order.

    @classmethod
    def from_slots(cls, slots: Mapping[str, Any]) -> "Memory":
        return msgspec.convert({name: value for name, value in slots.items() if value is not None}, cls)

    def changes_since(self, earlier: "Memory") -> dict[str, Any]:
        """The slots to set, as JSON values. An empty one is unset, which is how the policy sees that it is empty."""
        changed = (name for name in self.__struct_fields__ if getattr(self, name) != getattr(earlier, name))
        return {name: msgspec.to_builtins(getattr(self, name)) or None for name in changed}

    @property
    def named(self) -> tuple[str, ...]:
        """The venues that "bunlar" means."""
        return self.compared or self.results[: self.search.named]
