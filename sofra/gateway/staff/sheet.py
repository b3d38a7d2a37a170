"""A venue's service day as its staff see it: hour by hour, the seats left and who is coming."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime

from msgspec import Struct

from sofra.booking.booking import Booking, Shown
from sofra.booking.schedule import DAYS_AHEAD, service_day
from sofra.booking.seating import Seating, largest_party
from sofra.storage.hosts import Host


class VenueCard(Struct, frozen=True):
    id: str
    name: str
    place: str
    is_retired: bool
    seats: int
    largest_party: int

    @classmethod
    def of(cls, host: Host) -> "VenueCard":
        seats, party = (host.venue.seats or 0, largest_party(host.venue)) if host.venue else (0, 0)
        return cls(host.id, host.name, host.place, host.venue is None, seats, party)


class Slot(Struct, frozen=True):
    time: str
    seats_left: int  # For a whole stay from then on.
    is_bookable: bool


class Entry(Struct, frozen=True):
    booking: Shown
    until: str
    dial: str | None  # The phone number in E.164.
    can_cancel: bool
    can_mark_no_show: bool

    @classmethod
    def of(cls, booking: Booking, now: datetime) -> "Entry":
        is_due = booking.status == "confirmed" and booking.starts_at <= now
        return cls(booking.shown(), f"{booking.ends_at:%H:%M}", booking.phone, booking.is_upcoming(now), is_due)


class Hour(Struct, frozen=True):
    time: str
    is_now: bool
    is_over: bool
    slots: list[Slot]
    entries: list[Entry]


class Sheet(Struct, frozen=True):
    venue: VenueCard
    day: date
    today: date
    days_ahead: int
    is_closed: bool  # By the staff, whatever the opening hours say.
    hours: list[Hour]


def sheet(host: Host, day: date, seating: Seating | None, bookings: Sequence[Booking], now: datetime) -> Sheet:
    """A retired venue has no seating. A booking is shown even if its hour is no longer an open one."""
    slots, entries = defaultdict(list), defaultdict(list)
    if seating:
        for start in seating.starts(day):
            is_bookable = seating.refusal(start, 1, now) is None
            slots[_hour_of(start)].append(Slot(f"{start:%H:%M}", seating.seats_left(start), is_bookable))
    for booking in bookings:
        entries[_hour_of(booking.starts_at)].append(Entry.of(booking, now))
    hours = [
        Hour(f"{hour:%H:%M}", hour == _hour_of(now), hour < _hour_of(now), slots[hour], entries[hour])
        for hour in sorted(slots.keys() | entries.keys())
    ]
    is_closed = seating is not None and day in seating.closed_days
    return Sheet(VenueCard.of(host), day, service_day(now), DAYS_AHEAD, is_closed, hours)


def _hour_of(at: datetime) -> datetime:
    return at.replace(minute=0, second=0, microsecond=0)
