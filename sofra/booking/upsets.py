"""The bookings that a change of the catalogue upsets. They all stand: only the restaurant knows what to do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime

from sofra.booking.booking import Booking
from sofra.booking.refusal import Reason
from sofra.booking.schedule import hours_refusal
from sofra.booking.seating import Hold, Seating
from sofra.catalogue.venue import Venue


def upsets(upcoming: Iterable[Booking], changes: Mapping[str, Venue | None]) -> Iterator[tuple[Booking, str]]:
    """Each with the cause. `changes` has the venues as they now are, and None for those that are gone."""
    by_venue = defaultdict(list)
    for booking in upcoming:
        if booking.venue_id in changes:
            by_venue[booking.venue_id].append(booking)
    for venue_id, bookings in by_venue.items():
        venue = changes[venue_id]
        if venue is None:
            yield from ((booking, "the venue has left the catalogue") for booking in bookings)
        else:
            yield from _upsets_at(venue, bookings)


def _upsets_at(venue: Venue, bookings: list[Booking]) -> Iterator[tuple[Booking, str]]:
    guests: dict[tuple[datetime, datetime], int] = defaultdict(int)
    for booking in bookings:
        guests[booking.starts_at, booking.ends_at] += booking.party_size
    seating = Seating(venue, [Hold(*stay, count) for stay, count in guests.items()])
    crowded = {stay for stay in guests if seating.guests_during(*stay) > (venue.seats or 0)}
    for booking in bookings:
        if not venue.seats:
            yield booking, Reason.NO_BOOKINGS.value
        elif reason := hours_refusal(venue.opening_hours, booking.starts_at):
            yield booking, reason.value
        elif (booking.starts_at, booking.ends_at) in crowded:
            yield booking, "more guests are booked at that time than the venue has seats"
