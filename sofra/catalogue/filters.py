"""What a search asks for."""

import datetime as dt
from typing import Annotated

import msgspec

from sofra.acts import FEATURES
from sofra.catalogue.venue import PLACE_LEVELS, Location
from sofra.value import Value

# The filters that constrain each attribute, under the names that dialog acts use.
FIELDS_OF = {
    "place": PLACE_LEVELS,
    "distance": ("near",),
    "cuisine": ("cuisines", "any_cuisine", "not_cuisines"),
    "price": ("price",),
    "rating": ("rating", "min_rating"),
    "features": ("features",),
    "hours": ("open_now",),
    "table": ("table",),
}

ClockTime = Annotated[str, msgspec.Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5)]


class Table(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A table that must be free. With no value at all, the venue only has to take bookings."""

    date: dt.date | None = None
    time: ClockTime | None = None
    party_size: Annotated[int, msgspec.Meta(ge=1)] | None = None

    @property
    def is_given(self) -> bool:
        return self != Table()


class Filters(Value, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    city: str | None = None
    district: str | None = None
    neighbourhood: str | None = None
    cuisines: tuple[str, ...] = ()
    any_cuisine: tuple[str, ...] = ()
    not_cuisines: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    price: tuple[str, ...] = ()
    rating: tuple[str, ...] = ()
    min_rating: float | None = None
    near: str | Location | None = None  # A venue's id, or where the diner is.
    open_now: bool = False
    table: Table | None = None
    sort: str | None = None  # `best`, `cheapest` or `nearest`.
    origin: Location | None = None  # What to measure nearness from when `near` sets no limit.
    left_out: bool = False  # Find the venues that fail only for want of a value, instead of those that match.

    def without(self, attribute: str) -> "Filters":
        """The same search with no constraint on an attribute, or on one feature."""
        if attribute in FEATURES:
            return self.but(features=tuple(feature for feature in self.features if feature != attribute))
        return self.but(**{field: getattr(NO_FILTERS, field) for field in FIELDS_OF[attribute]})

    def constrains(self, attribute: str) -> bool:
        return self.without(attribute) != self

    @property
    def places(self) -> list[str]:
        """From the smallest to the largest."""
        return [place for place in (self.neighbourhood, self.district, self.city) if place]


NO_FILTERS = Filters()
