"""A search as a map and a list want it: within a box, a page at a time, or all at once as marks."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from sofra.catalogue.search import Found
from sofra.catalogue.venue import Venue

MOST_MARKS = 10_000
_CELLS_ACROSS = 64
_DECIMALS = 5  # About a metre.

Finder = Callable[[int], Found]  # One search, for any limit.


class Box(NamedTuple):
    """West, south, east and north, in degrees, as in GeoJSON."""

    west: float
    south: float
    east: float
    north: float

    @classmethod
    def around(cls, venues: Sequence[Venue]) -> "Box | None":
        lats, lons = [venue.lat for venue in venues], [venue.lon for venue in venues]
        return cls(min(lons), min(lats), max(lons), max(lats)) if venues else None


class Mark(msgspec.Struct, array_like=True, gc=False):
    """A venue, or with no id and name, the middle of `count` venues."""

    lat: float
    lon: float
    count: int
    id: str | None
    name: str | None


def page_of(find: Finder, box: Box | None, offset: int, limit: int) -> tuple[int, list[Venue]]:
    """How many venues match, and some of them in the order spoken."""
    if box:
        venues = all_matches(find, box)
        return len(venues), venues[offset : offset + limit]
    found = find(offset + limit)
    return found.total, found.venues[offset:]


def all_matches(find: Finder, box: Box | None) -> list[Venue]:
    venues = find(sys.maxsize).venues
    if box is None:
        return venues
    west, south, east, north = box
    return [venue for venue in venues if south <= venue.lat <= north and west <= venue.lon <= east]


def marks_for(venues: Sequence[Venue], bounds: Box) -> list[Mark]:
    """One for each venue; if that would be too many, one for each cell of a grid over their bounds."""
    if len(venues) <= MOST_MARKS:
        return [_mark([venue]) for venue in venues]
    side = max(bounds.east - bounds.west, bounds.north - bounds.south) / _CELLS_ACROSS or 1
    cells = defaultdict(list)
    for venue in venues:
        cells[venue.lat // side, venue.lon // side].append(venue)
    return [_mark(neighbours) for neighbours in cells.values()]


def _mark(venues: Sequence[Venue]) -> Mark:
    if (count := len(venues)) == 1:
        return Mark(venues[0].lat, venues[0].lon, 1, venues[0].id, venues[0].name)
    lat, lon = sum(venue.lat for venue in venues) / count, sum(venue.lon for venue in venues) / count
    return Mark(round(lat, _DECIMALS), round(lon, _DECIMALS), count, None, None)
