"""A search as the parameters of a URL."""

import datetime as dt
import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from sofra.acts import FEATURES, MAX_ITEMS, PRICES, RATINGS, REASONS
from sofra.catalogue.browsing import Box
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import ClockTime, Filters, Table
from sofra.catalogue.spelling import respelled
from sofra.catalogue.venue import Location
from sofra.errors import SofraError
from sofra.gateway.api.endpoint import Query

LARGEST_PAGE = 1000

_NUMBER = re.compile(r"\s*[-+]?\d{1,3}(\.\d+)?(e-\d{1,2})?\s*", re.ASCII)

Name = Annotated[str, Meta(max_length=200)]
Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_ITEMS)]


class SearchQuery(Query, frozen=True):
    city: Name | None = None
    district: Name | None = None
    neighbourhood: Name | None = None
    cuisines: Annotated[Names, Meta(description="It serves all of these.")] = ()
    any_cuisine: Annotated[Names, Meta(description="It serves at least one of these.")] = ()
    not_cuisines: Annotated[Names, Meta(description="It serves none of these.")] = ()
    features: tuple[Literal[FEATURES], ...] = ()  # type: ignore[valid-type]
    price: tuple[Literal[PRICES], ...] = ()  # type: ignore[valid-type]
    rating: tuple[Literal[RATINGS], ...] = ()  # type: ignore[valid-type]
    min_rating: Annotated[float, Meta(ge=0, le=5)] | None = None
    near: Annotated[str | None, Meta(description="Within 1 km of `lat,lon`, or of the venue with this id.")] = None
    open_now: bool = False
    table: Annotated[bool, Meta(description="It takes bookings. `date`, `time` and `party_size` imply this.")] = False
    date: Annotated[dt.date | None, Meta(description="A table is free on this day.")] = None
    time: ClockTime | None = None
    party_size: Annotated[int, Meta(ge=1)] | None = None
    sort: Literal[REASONS] | None = None  # type: ignore[valid-type]
    origin: Annotated[str | None, Meta(description="`lat,lon` to sort by distance from, with no limit.")] = None
    left_out: Annotated[bool, Meta(description="List those that fail only for want of a value instead.")] = False
    bbox: Annotated[str | None, Meta(description="`west,south,east,north` in degrees.")] = None

    def filters(self, catalogue: Catalogue) -> Filters:
        given = {name: getattr(self, name) for name in Filters.__struct_fields__}
        table = Table(self.date, self.time, self.party_size)
        given["table"] = table if self.table or table.is_given else None
        if self.near and not catalogue.venue(self.near):
            given["near"] = _location(self.near, "`near` must be `lat,lon` in degrees, or the id of a venue")
        if self.origin:
            given["origin"] = _location(self.origin, "`origin` must be `lat,lon` in degrees")
        if self.sort == "nearest" and not (self.near or self.origin):
            raise SofraError("`sort` by nearest needs `near` or `origin`")
        return respelled(catalogue, Filters(**given))

    def box(self) -> Box | None:
        if self.bbox is None:
            return None
        fault = "`bbox` must be `west,south,east,north` in degrees"
        box = Box(*_numbers(self.bbox, 4, fault))
        if not (-180 <= box.west <= box.east <= 180 and -90 <= box.south <= box.north <= 90):
            raise SofraError(fault)
        return box


class PageQuery(SearchQuery, frozen=True):
    limit: Annotated[int, Meta(ge=0, le=LARGEST_PAGE)] = 50
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0


def _location(text: str, fault: str) -> Location:
    lat, lon = _numbers(text, 2, fault)
    try:
        return msgspec.convert({"lat": lat, "lon": lon}, Location)
    except msgspec.ValidationError as error:
        raise SofraError(fault) from error


def _numbers(text: str, count: int, fault: str) -> list[float]:
    parts = text.split(",")
    if len(parts) != count or not all(map(_NUMBER.fullmatch, parts)):
        raise SofraError(fault)
    return list(map(float, parts))
