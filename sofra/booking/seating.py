"""A venue's seats over some days: what is held, and what can still be had."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from datetime import date, datetime
from itertools import accumulate
from typing import NamedTuple

from sofra.booking.booking import stay_at
from sofra.booking.refusal import Reason
from sofra.booking.schedule import DAY, LARGEST_PARTY, date_refusal, hours_refusal, service_day, starts_on
from sofra.catalogue.venue import Venue


class Hold(NamedTuple):
    starts_at: datetime
    ends_at: datetime
    guests: int


def largest_party(venue: Venue) -> int:
    return min(venue.seats or 0, LARGEST_PARTY)


@dataclass(frozen=True)
class Seating:
    venue: Venue
    holds: Sequence[Hold] = ()
    closed_days: Set[date] = frozenset()  # The service days that the staff have closed.

    def guests_during(self, start: datetime, end: datetime) -> int:
        """The most that are seated at once. A party that leaves frees its seats for one that comes that minute."""
        inside = [hold for hold in self.holds if hold.starts_at < end and start < hold.ends_at]
        moves = [(hold.starts_at, hold.guests) for hold in inside] + [(hold.ends_at, -hold.guests) for hold in inside]
        return max(accumulate(guests for _, guests in sorted(moves)), default=0)

    def seats_left(self, start: datetime) -> int:
        """For a whole stay from then on."""
        return max((self.venue.seats or 0) - self.guests_during(start, start + stay_at(self.venue)), 0)

    def starts(self, day: date) -> tuple[datetime, ...]:
        """The times at which guests are seated on a service day; none if it is closed."""
        return () if day in self.closed_days else starts_on(self.venue.opening_hours, day)

    def refusal(self, start: datetime, party_size: int, now: datetime) -> Reason | None:
        if not self.venue.seats:
            return Reason.NO_BOOKINGS
        if not 1 <= party_size <= largest_party(self.venue):
            return Reason.PARTY
        if reason := date_refusal(start.date(), now):
            return reason
        if not self.starts(service_day(start)):
            return Reason.CLOSED_DAY
        if start <= now:
            return Reason.PAST_TIME
        if reason := hours_refusal(self.venue.opening_hours, start):
            return reason
        return Reason.FULL if self.seats_left(start) < party_size else None

    def free_starts(self, day: date, party_size: int, now: datetime) -> list[datetime]:
        """On a service day."""
        return [start for start in self.starts(day) if not self.refusal(start, party_size, now)]

    def free_on_date(self, day: date, party_size: int, now: datetime) -> list[datetime]:
        """From midnight to midnight."""
        starts = self.free_starts(day - DAY, party_size, now) + self.free_starts(day, party_size, now)
        return [start for start in starts if start.date() == day]
