"""The venues on offer at one moment."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from sofra.catalogue.gazetteer import Gazetteer
from sofra.catalogue.index import Index
from sofra.catalogue.places import Area, Atlas
from sofra.catalogue.venue import Venue

OSM_ATTRIBUTION = "© OpenStreetMap katkıcıları (ODbL)"
_OSM_ID = re.compile(r"(node|way|relation)-\d+$|osm-")  # An id tells the source even after an export and an import.


class Catalogue:
    """It never changes: an import makes a new one. Each server builds only the views that it uses."""

    def __init__(self, venues: Iterable[Venue], is_demo: bool = False) -> None:
        # Best rated first, so that the best of any set are those with the lowest positions.
        self.venues = sorted(venues, key=lambda venue: (venue.rating is None, -(venue.rating or 0), venue.id))
        self.is_demo = is_demo
        self._by_id = {venue.id: venue for venue in self.venues}

    def venue(self, venue_id: str) -> Venue | None:
        return self._by_id.get(venue_id)

    def among(self, ids: Iterable[str]) -> list[Venue]:
        """The venues with these ids, in this order, less any that were retired since."""
        return [self._by_id[venue_id] for venue_id in ids if venue_id in self._by_id]

    def named(self, names: Iterable[str]) -> list[Venue]:
        return [self.venues[position] for position in sorted(self.index.having_any("name", names))]

    @cached_property
    def attributions(self) -> tuple[str, ...]:
        """The notices that must be shown with these venues."""
        return (OSM_ATTRIBUTION,) if any(map(_OSM_ID.match, self._by_id)) else ()

    @cached_property
    def index(self) -> Index:
        return Index(self.venues)

    @cached_property
    def atlas(self) -> Atlas:
        areas = Counter(Area(venue.city, venue.district, venue.neighbourhood) for venue in self.venues)
        return Atlas(area for area, _ in areas.most_common())

    @cached_property
    def gazetteer(self) -> Gazetteer:
        cuisines = dict.fromkeys(cuisine for venue in self.venues for cuisine in venue.cuisines)
        return Gazetteer(self.atlas.spellings.values(), cuisines, (venue.name for venue in self.venues))
