"""A booking that is being made, changed, cancelled or looked for. Nothing in it holds a seat."""

from typing import Literal
from uuid import uuid4

import msgspec

from sofra.booking.booking import Booking, Order, Shown
from sofra.booking.visit import Visit
from sofra.catalogue.venue import Venue
from sofra.dialogue.request import Request
from sofra.turkish.phones import spoken_phone
from sofra.value import Value

Purpose = Literal["make", "change", "cancel", "show"]


class Offer(msgspec.Struct, frozen=True):
    """What a yes would take in place of the value that was refused."""

    venue_id: str
    visit: Visit


class Draft(Value, frozen=True, omit_defaults=True):
    purpose: Purpose
    id: str  # What is done under it is done once, however often it is confirmed.
    code: str | None = None  # Of the diner's own booking that it is about.
    revision: int | None = None  # That booking's, when it was read. Another device may change it meanwhile.
    venue_id: str | None = None
    visit: Visit = Visit()
    name: str | None = None
    phone: str | None = None
    note: str | None = None
    offers: tuple[Offer, ...] = ()  # The best first.
    options: tuple[str, ...] = ()  # The venues, or the bookings, that the diner was asked to choose from.
    waiting: Request | None = None  # What was asked of a booking that is yet to be chosen.
    following: tuple[str, ...] = ()  # The codes to cancel after this one.

    @classmethod
    def new(cls, purpose: Purpose) -> "Draft":
        return cls(purpose, uuid4().hex)

    def visiting(self, **changes: object) -> "Draft":
        return self.but(visit=self.visit.but(**changes))

    def without(self, fields: set[str]) -> "Draft":
        """The fields have the names under which they are asked for."""
        of_visit = {"date": "day", "time": "time", "party_size": "party_size"}
        own = {"venue": "venue_id", "name": "name", "phone": "phone"}
        draft = self.visiting(**{of_visit[field]: None for field in fields & of_visit.keys()})
        return draft.but(**{own[field]: None for field in fields & own.keys()})

    def about(self, booking: Booking) -> "Draft":
        visit = Visit(party_size=booking.party_size).at(booking.starts_at)
        guest = booking.name, booking.phone, booking.note
        return Draft(
            self.purpose,
            self.id,
            booking.code,
            booking.revision,
            booking.venue_id,
            visit,
            *guest,
            following=self.following,
        )

    @property
    def lacks_booking(self) -> bool:
        return self.purpose != "make" and self.code is None

    @property
    def values(self) -> dict[str, object]:
        """What a read-back states, in the order in which it is asked for."""
        visit = self.visit
        when = {"date": visit.date, "time": visit.time, "party_size": visit.party_size}
        return {"venue": self.venue_id, **when, "name": self.name, "phone": self.phone}

    def is_same_as(self, other: "Draft") -> bool:
        return (self.id, self.code, self.values, self.note) == (other.id, other.code, other.values, other.note)

    def order(self, venue: Venue | None) -> Order | None:
        """None while something is missing."""
        start, party_size = self.visit.start, self.visit.party_size
        if venue and start and party_size and self.name and self.phone:
            return Order(venue, start, party_size, self.name, self.phone, self.note)
        return None

    def shown(self, venue: Venue | None) -> Shown:
        table = self.visit.table
        when = table.date.isoformat() if table.date else None, table.time
        guest = self.name, self.phone and spoken_phone(self.phone), self.note
        return Shown("draft", self.code, self.venue_id, *when, table.party_size, *guest, venue.name if venue else None)
