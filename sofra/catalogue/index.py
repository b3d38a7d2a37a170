"""Sets of venues by each value, so that a search costs what it matches and not what the catalogue holds."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence, Set
from functools import lru_cache
from itertools import product

from sofra.catalogue.venue import KM_PER_DEGREE, PLACE_LEVELS, Location, Venue, distance_km
from sofra.turkish.letters import name_key

_CELLS_PER_DEGREE = 200  # About 500 m a cell.
_NONE: frozenset[int] = frozenset()
_key = lru_cache(maxsize=65536)(name_key)  # Many venues share few place names.


class Index:
    """A venue is its position in `venues`."""

    def __init__(self, venues: Sequence[Venue]) -> None:
        self._venues = venues
        self._positions: dict[str, dict[Hashable, set[int]]] = defaultdict(lambda: defaultdict(set))
        self.everything: Set[int] = frozenset(range(len(venues)))
        for position, venue in enumerate(venues):
            for field, value in _entries(venue):
                self._positions[field][value].add(position)

    def values(self, field: str) -> list:
        return [value for value in self._positions[field] if value is not None]

    def having(self, field: str, value: Hashable) -> Set[int]:
        """The venues with this value; for None, those whose value is unknown."""
        if field in PLACE_LEVELS and isinstance(value, str):
            value = _key(value)
        return self._positions[field].get(value, _NONE)

    def having_any(self, field: str, values: Iterable[Hashable]) -> Set[int]:
        groups = [self.having(field, value) for value in values]
        return groups[0] if len(groups) == 1 else _NONE.union(*groups)

    def around(self, centre: Location | Venue, km: float) -> Set[int]:
        north = km / KM_PER_DEGREE
        east = min(north / math.cos(math.radians(centre.lat)), 1)  # Near a pole it would span the globe.
        rows = range(_cell(centre.lat - north), _cell(centre.lat + north) + 1)
        columns = range(_cell(centre.lon - east), _cell(centre.lon + east) + 1)
        close = self.having_any("cell", product(rows, columns))
        return {position for position in close if distance_km(self._venues[position], centre) <= km}


def _entries(venue: Venue) -> Iterator[tuple[str, Hashable]]:
    for level in PLACE_LEVELS:
        place = getattr(venue, level)
        yield level, place and _key(place)
    for field in ("name", "price", "rating", "rating_level", "opening_hours"):
        yield field, getattr(venue, field)
    for field in ("cuisines", "features"):
        for value in getattr(venue, field) or [None]:
            yield field, value
    yield "cell", (_cell(venue.lat), _cell(venue.lon))


def _cell(degrees: float) -> int:
    return math.floor(degrees * _CELLS_PER_DEGREE)
