"""Cities, districts and neighbourhoods: Türkiye's, and those of a catalogue."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from sofra import lexicon
from sofra.catalogue.venue import PLACE_LEVELS
from sofra.turkish.letters import name_key


class Area(NamedTuple):
    """A place with the larger ones that hold it, as far as they are known."""

    city: str | None = None
    district: str | None = None
    neighbourhood: str | None = None


class Atlas:
    """Finds places by name, however it is spelt. Of several spellings, the first that it was given is used."""

    def __init__(self, areas: Iterable[Area]) -> None:
        self.spellings: dict[str, str] = {}
        self._areas: dict[tuple[str, str], list[Area]] = defaultdict(list)
        for area in areas:
            for level, name in zip(PLACE_LEVELS, area, strict=True):
                if name:
                    self.spellings.setdefault(name_key(name), name)
                    self._areas[level, name_key(name)].append(area)

    def spelling(self, level: str, name: str) -> str | None:
        return self.spellings[name_key(name)] if (level, name_key(name)) in self._areas else None

    def levels(self, name: str) -> list[str]:
        """The levels at which a place has this name, largest first."""
        return [level for level in PLACE_LEVELS if (level, name_key(name)) in self._areas]

    def within(self, place: Area) -> list[Area]:
        """The areas that have every name that `place` gives."""
        given = [(level, name_key(name)) for level, name in zip(PLACE_LEVELS, place, strict=True) if name]
        candidates = self._areas.get(given[-1], []) if given else []
        return [
            area for area in candidates if all(name_key(getattr(area, level) or "") == key for level, key in given[:-1])
        ]

    def district(self, name: str, city: str | None) -> Area | None:
        """The district of this name, with its city unless several cities have one."""
        areas = self.within(Area(city=city, district=name))
        cities = {area.city for area in areas}
        return Area(cities.pop() if len(cities) == 1 else None, areas[0].district) if areas else None

    def nest(self, names: Sequence[str]) -> Area | None:
        """The one place that the names mean together (`Kadıköy`, `Moda`), if each lies within another."""
        if len(names) > len(PLACE_LEVELS):
            return None
        for levels in product(*map(self.levels, names)):
            place = Area(**{level: self.spelling(level, name) for level, name in zip(levels, names, strict=True)})
            if len(set(levels)) == len(names) and (len(names) == 1 or self.within(place)):
                return place
        return None


@cache
def turkiye() -> Atlas:
    """Every city and district, and well-known neighbourhoods."""
    return Atlas(Area(**row) for name in ("districts", "neighbourhoods") for row in lexicon.rows(name))


@cache
def nicknames() -> dict[str, str]:
    """Everyday names (`Antep`) with the official ones."""
    return {row["nickname"]: row["place"] for row in lexicon.rows("place_nicknames")}
