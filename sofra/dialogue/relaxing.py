"""The smallest change that would let an empty search find something."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import Filters
from sofra.catalogue.places import Area
from sofra.catalogue.search import centre_of, larger_places
from sofra.catalogue.venue import Location
from sofra.dialogue.turn import Turn


@dataclass(frozen=True)
class Relaxation:
    filters: Filters
    total: int
    dropped: tuple[str, ...]  # Empty when it looks in a larger place instead.


def nearest_relaxation(turn: Turn, filters: Filters) -> Relaxation | None:
    for relaxed, dropped in _relaxations(turn.catalogue, filters):
        if total := turn.search(relaxed, limit=0).total:
            return Relaxation(relaxed, total, dropped)
    return None


def _relaxations(catalogue: Catalogue, filters: Filters) -> Iterator[tuple[Filters, tuple[str, ...]]]:
    """In the order that a diner would give things up: details, then nearness, and what to eat last."""
    details = [name for name in ("rating", "price", *filters.features, "hours") if filters.constrains(name)]
    essentials = [name for name in ("table", "cuisine", "place") if filters.constrains(name)]
    distance = ["distance"] if filters.near else []

    def without(*attributes: str) -> tuple[Filters, tuple[str, ...]]:
        relaxed = filters
        for attribute in attributes:
            relaxed = relaxed.without(attribute)
        if "distance" in attributes and (centre := centre_of(catalogue, filters)):
            relaxed = relaxed.but(origin=Location(centre.lat, centre.lon))  # Farther, but still nearest first.
        return relaxed, attributes

    yield from map(without, details)
    place = Area(filters.city, filters.district, filters.neighbourhood)
    while len(larger := larger_places(catalogue, place)) == 1:
        place = larger[0]
        smallest = {"district": place.district} if place.district else {"city": place.city}
        is_ambiguous = len({area.city for area in catalogue.atlas.within(Area(**smallest))}) > 1
        yield filters.without("place").but(**place._asdict() if is_ambiguous else smallest), ()
    yield from map(without, distance + essentials)
    for attributes in list(accumulate((name,) for name in details + distance + essentials))[1:]:
        yield without(*attributes)
