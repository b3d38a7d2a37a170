"""Finds the venues that match a set of filters."""

import heapq
import operator
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from datetime import datetime
from functools import reduce

from sofra.acts import PRICES
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import Filters
from sofra.catalogue.hours import is_open
from sofra.catalogue.places import Area, turkiye
from sofra.catalogue.venue import PLACE_LEVELS, Location, Venue, distance_km

NEAR_KM = 1
MOST_LISTED = 50


@dataclass(frozen=True)
class Found:
    total: int
    venues: list[Venue]  # The first of them, in the order spoken.
    left_out: int  # How many more fail only because a value is unknown,
    unknown: tuple[str, ...]  # and the attributes that they lack.


@dataclass(frozen=True)
class _Constraint:
    """Met by the venues in any of the groups, which are kept apart because merging large sets is slow."""

    attribute: str
    groups: list[Set[int]]
    unknown: Set[int] = frozenset()

    def __len__(self) -> int:
        return sum(map(len, self.groups)) + len(self.unknown)


def search(
    catalogue: Catalogue,
    filters: Filters,
    now: datetime,
    limit: int = MOST_LISTED,
    has_table: Callable[[Venue], bool] | None = None,
) -> Found:
    """The catalogue knows no bookings, so `has_table` answers for `filters.table`."""
    constraints = sorted(_constraints(catalogue, filters, now), key=len)
    possible = catalogue.index.everything
    for constraint in constraints:
        groups = [group for group in (*constraint.groups, constraint.unknown) if group]
        if possible is not catalogue.index.everything:
            groups = [possible & group for group in groups]
        possible = groups[0] if len(groups) == 1 else frozenset().union(*groups)
    for cuisine in filters.not_cuisines:
        possible = possible - catalogue.index.having("cuisines", cuisine)
        constraints.append(_Constraint("cuisine", [], catalogue.index.having("cuisines", None)))
    if has_table:
        possible = {position for position in possible if has_table(catalogue.venues[position])}
    lacking: dict[str, Set[int]] = {}
    for constraint in constraints:
        if positions := possible & constraint.unknown:
            lacking[constraint.attribute] = lacking.get(constraint.attribute, frozenset()) | positions
    unknown, left_out = _closest(lacking)
    if filters.left_out:
        return Found(len(left_out), _first(catalogue, filters, left_out, limit), 0, ())
    matches = reduce(operator.sub, lacking.values(), possible)
    return Found(len(matches), _first(catalogue, filters, matches, limit), len(left_out), unknown)


def _closest(lacking: dict[str, Set[int]]) -> tuple[tuple[str, ...], Set[int]]:
    """Of the venues that lack values, those most worth offering: pizza places with no price, before the rest."""
    attributes = sorted(lacking, key=lambda attribute: (attribute == "cuisine", attribute == "place", attribute))
    for count in range(1, len(attributes) + 1):
        others = (lacking[attribute] for attribute in attributes[count:])
        if closest := reduce(operator.sub, others, lacking[attributes[count - 1]]):
            return tuple(attribute for attribute in attributes[:count] if closest & lacking[attribute]), closest
    return (), frozenset()


def centre_of(catalogue: Catalogue, filters: Filters) -> Location | Venue | None:
    return catalogue.venue(filters.near) if isinstance(filters.near, str) else filters.near or filters.origin


def larger_places(catalogue: Catalogue, place: Area) -> list[Area]:
    """The places one level up that hold a place of this name."""
    areas = catalogue.atlas.within(place) or turkiye().within(place)
    larger = (area._replace(neighbourhood=None) if place.neighbourhood else Area(area.city) for area in areas)
    return [area for area in dict.fromkeys(larger) if any(area)] if place.district or place.neighbourhood else []


def _constraints(catalogue: Catalogue, filters: Filters, now: datetime) -> Iterator[_Constraint]:
    index = catalogue.index

    def any_of(attribute: str, field: str, values: tuple | list) -> _Constraint:
        return _Constraint(attribute, [index.having(field, value) for value in values], index.having(field, None))

    yield from _place_constraints(catalogue, Area(filters.city, filters.district, filters.neighbourhood))
    for cuisine in filters.cuisines:
        yield any_of("cuisine", "cuisines", [cuisine])
    if filters.any_cuisine:
        yield any_of("cuisine", "cuisines", filters.any_cuisine)
    for feature in filters.features:
        yield any_of(feature, "features", [feature])
    if filters.price:
        yield any_of("price", "price", filters.price)
    if filters.rating:
        yield any_of("rating", "rating_level", filters.rating)
    if filters.min_rating is not None:
        yield any_of("rating", "rating", [rating for rating in index.values("rating") if rating >= filters.min_rating])
    if filters.open_now:
        yield any_of(
            "hours", "opening_hours", [hours for hours in index.values("opening_hours") if is_open(hours, now)]
        )
    if filters.near:
        centre = centre_of(catalogue, filters)
        around = index.around(centre, NEAR_KM) if centre else ()
        yield _Constraint("distance", [{position for position in around if catalogue.venues[position] is not centre}])


def _place_constraints(catalogue: Catalogue, place: Area) -> Iterator[_Constraint]:
    """A venue with no neighbourhood might be in the one asked for, but only if it is in that one's district."""
    index = catalogue.index
    for level, name in zip(PLACE_LEVELS, place, strict=True):
        if not name:
            continue
        unknown = index.having(level, None)
        if unknown and level != "city":
            above = PLACE_LEVELS[PLACE_LEVELS.index(level) - 1]
            holders = [getattr(area, above) for area in larger_places(catalogue, Area(**{level: name}))]
            unknown = unknown & index.having_any(above, [*holders, None] if holders else [])
        yield _Constraint("place", [index.having(level, name)], unknown)


def _first(catalogue: Catalogue, filters: Filters, positions: Set[int], limit: int) -> list[Venue]:
    centre = centre_of(catalogue, filters)
    if filters.sort == "cheapest":
        first: list[int] = []
        for price in (*PRICES, None):
            if len(first) < limit:
                first += heapq.nsmallest(limit - len(first), positions & catalogue.index.having("price", price))
    elif centre and filters.sort != "best":
        first = heapq.nsmallest(limit, positions, key=lambda at: (distance_km(catalogue.venues[at], centre), at))
    else:
        first = heapq.nsmallest(limit, positions)
    return [catalogue.venues[position] for position in first]
