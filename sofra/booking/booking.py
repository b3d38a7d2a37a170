"""A table that is held for a guest."""

import secrets
from datetime import datetime, timedelta
from typing import Literal

import msgspec

from sofra.catalogue.venue import Venue
from sofra.turkish.details import CODE_DIGITS, CODE_LENGTH, CODE_LETTERS
from sofra.turkish.phones import spoken_phone
from sofra.value import Value

LONGEST_NAME = 80
LONGEST_NOTE = 1000

Status = Literal["confirmed", "cancelled", "no_show"]


class Order(msgspec.Struct, frozen=True):
    """What a guest asks for. Times are Istanbul's, and the phone number is in E.164."""

    venue: Venue
    starts_at: datetime
    party_size: int
    name: str
    phone: str
    note: str | None = None


class Shown(msgspec.Struct, frozen=True, omit_defaults=True):
    """A booking or a draft as apps, staff and the restaurant's own system get it."""

    status: Literal["draft", "confirmed", "cancelled", "no_show"]
    code: str | None = None
    venue_id: str | None = None
    date: str | None = None
    time: str | None = None
    party_size: int | None = None
    name: str | None = None
    phone: str | None = None
    note: str | None = None
    venue_name: str | None = None


class Booking(Value, frozen=True):
    code: str
    status: Status
    venue_id: str
    venue_name: str  # So that a booking can be told of after its venue has left the catalogue.
    starts_at: datetime
    ends_at: datetime
    party_size: int
    name: str | None  # The guest's details are erased in time.
    phone: str | None
    note: str | None
    revision: int = 0  # How often it has changed.

    @classmethod
    def of(cls, order: Order, code: str, revision: int = 0) -> "Booking":
        venue, start = order.venue, order.starts_at
        guest = order.party_size, order.name, order.phone, order.note
        return cls(code, "confirmed", venue.id, venue.name, start, start + stay_at(venue), *guest, revision)

    def is_upcoming(self, now: datetime) -> bool:
        """It counts until its stay is over."""
        return self.status == "confirmed" and self.ends_at > now

    def covers(self, venue_id: str | None, starts_at: datetime | None, party_size: int | None) -> bool:
        """A change to these needs no seats that it does not hold, and so stands whatever became of the hours."""
        return (venue_id, starts_at) == (self.venue_id, self.starts_at) and 1 <= (party_size or 0) <= self.party_size

    def repeats(self, order: Order) -> bool:
        return self.covers(order.venue.id, order.starts_at, order.party_size) and order.party_size == self.party_size

    def shown(self) -> Shown:
        when = f"{self.starts_at:%Y-%m-%d}", f"{self.starts_at:%H:%M}"
        guest = self.name, self.phone and spoken_phone(self.phone), self.note
        return Shown(self.status, self.code, self.venue_id, *when, self.party_size, *guest, self.venue_name)


def stay_at(venue: Venue) -> timedelta:
    return timedelta(minutes=venue.stay_minutes or 90)


def new_code() -> str:
    """It has a digit between letters, so that no code is a word, a number or an hour."""
    alphabets = (CODE_LETTERS, CODE_LETTERS + CODE_DIGITS, CODE_DIGITS, CODE_LETTERS)
    return "".join(map(secrets.choice, alphabets + (CODE_LETTERS + CODE_DIGITS,) * (CODE_LENGTH - len(alphabets))))
