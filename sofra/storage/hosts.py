"""The venues that staff can look after: those on offer, and retired ones that still have bookings."""

from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.engine import Engine

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.venue import Venue
from sofra.errors import SofraError
from sofra.storage.database import shared_database
from sofra.storage.tables import bookings, venues
from sofra.storage.venues import VenueStore, shared_store
from sofra.turkish.letters import fold, folded_words

_BOOKED = select(bookings.c.venue_id, func.max(bookings.c.venue_name)).group_by(bookings.c.venue_id)
_BOOKABLE = select(venues.c.id).where(venues.c.retired.is_(False), venues.c.seats.is_not(None))


class Host(NamedTuple):
    id: str
    name: str
    venue: Venue | None  # None once it is retired.

    @classmethod
    def of(cls, venue: Venue) -> "Host":
        return cls(venue.id, venue.name, venue)

    @property
    def place(self) -> str:
        venue = self.venue
        return ", ".join(filter(None, (venue.neighbourhood, venue.district, venue.city))) if venue else ""


class UnknownVenue(SofraError):
    def __init__(self, venue_id: str) -> None:
        super().__init__(f"no venue has the id {venue_id!r}; `sofra venues export` lists them")


class Hosts:
    def __init__(self, engine: Engine, venues: VenueStore) -> None:
        self._engine, self._venues = engine, venues

    def require(self, venue_id: str) -> Host:
        if venue := self._venues.catalogue().venue(venue_id):
            return Host.of(venue)
        if venue_id.isprintable():
            with self._engine.connect() as connection:
                if row := connection.execute(_BOOKED.where(bookings.c.venue_id == venue_id)).first():
                    return Host(venue_id, row[1], None)
        raise UnknownVenue(venue_id)

    def search(self, text: str) -> list[Host]:
        """Of those that take bookings or have any, the ones with every word in their name, place or id; by name."""
        catalogue, words = self._venues.catalogue(), folded_words(text)
        with self._engine.connect() as connection:
            booked = dict(connection.execute(_BOOKED.where(bookings.c.venue_id.not_in(_BOOKABLE))).all())
        retired = (Host(venue_id, name, None) for venue_id, name in booked.items() if not catalogue.venue(venue_id))
        entries = [*_directory(catalogue), *map(_entry, retired)]
        for word in words:
            entries = [entry for entry in entries if word in entry[0]]
        hosts = (host for _, host in sorted(entries, key=itemgetter(0)))
        return [host for host in hosts if host.id in booked or (host.venue and host.venue.seats)]


@lru_cache(maxsize=1)
def _directory(catalogue: Catalogue) -> list[tuple[str, Host]]:
    return sorted(map(_entry, map(Host.of, catalogue.venues)), key=itemgetter(0))


def _entry(host: Host) -> tuple[str, Host]:
    return fold(f"{host.name} {host.place} {host.id}"), host


@cache
def shared_hosts() -> Hosts:
    return Hosts(shared_database(), shared_store())
