"""What the staff send, read into typed values."""

from datetime import date, datetime, time
from typing import Annotated

from msgspec import Meta

from sofra.booking.booking import LONGEST_NAME, LONGEST_NOTE, Order
from sofra.booking.schedule import DAY, dawn_of
from sofra.catalogue.venue import Venue
from sofra.errors import SofraError
from sofra.gateway.api.endpoint import Query
from sofra.turkish.phones import read_phone

_YEARS = range(2000, 3000)  # Near the calendar's ends, a day has no neighbours.


class Declined(SofraError):
    """The page words the `reason` in Turkish."""

    def __init__(self, reason: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.reason, self.status = reason, status


class VenueSearch(Query, frozen=True):
    q: Annotated[str, Meta(max_length=100)] = ""


class VenueDay(Query, frozen=True, kw_only=True, forbid_unknown_fields=True):
    venue_id: str
    day: date | None = None  # A service day; by default the present one.

    def __post_init__(self) -> None:
        if self.day and self.day.year not in _YEARS:
            raise ValueError(f"`day` must be in the years {_YEARS[0]} to {_YEARS[-1]}")


class Closing(VenueDay, frozen=True, kw_only=True):
    day: date
    is_closed: bool
    cancel: tuple[str, ...] = ()  # By code, so that none is cancelled that the staff have not seen.


class PhoneBooking(VenueDay, frozen=True, kw_only=True):
    day: date
    draft_id: Annotated[str, Meta(min_length=8, max_length=100)]
    time: Annotated[str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]\Z")]
    party_size: int
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    phone: Annotated[str, Meta(max_length=40)]
    note: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""

    def order(self, venue: Venue) -> Order:
        if not (name := " ".join(self.name.split())):
            raise Declined("name", "`name` is empty")
        if not (phone := read_phone(self.phone)):
            raise Declined("phone", "`phone` is not a phone number")
        start = datetime.combine(self.day, time.fromisoformat(self.time))
        start = start + DAY if start < dawn_of(self.day) else start
        return Order(venue, start, self.party_size, name, phone, " ".join(self.note.split()) or None)
