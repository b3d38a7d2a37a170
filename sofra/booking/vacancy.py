"""Which venues have a free table, for a search."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time

from sofra.booking.schedule import DAY, date_refusal, service_day
from sofra.booking.seating import Seating, largest_party
from sofra.catalogue.filters import Table
from sofra.catalogue.venue import Venue


def vacancy_test(
    table: Table, now: datetime, seatings_on: Callable[[date], Sequence[Seating]]
) -> Callable[[Venue], bool]:
    """`seatings_on` gives the venues that have bookings or are closed; the others differ only by their hours."""
    if table.date and date_refusal(table.date, now):
        return lambda _venue: False
    party_size, start = table.party_size or 1, _start(table, now)
    day = service_day(start) if start else table.date
    busy = {seating.venue.id: seating for seating in seatings_on(day)} if day else {}
    by_hours: dict[str | None, bool] = {}

    def is_free(seating: Seating) -> bool:
        if start:
            return not seating.refusal(start, party_size, now)
        return day is None or any(not seating.refusal(at, party_size, now) for at in seating.starts(day))

    def has_table(venue: Venue) -> bool:
        if largest_party(venue) < party_size:
            return False
        if venue.id in busy:
            return is_free(busy[venue.id])
        if venue.opening_hours not in by_hours:
            by_hours[venue.opening_hours] = is_free(Seating(venue))
        return by_hours[venue.opening_hours]

    return has_table


def _start(table: Table, now: datetime) -> datetime | None:
    """An hour with no date is the next time that it comes."""
    if table.time is None:
        return None
    start = datetime.combine(table.date or now.date(), time.fromisoformat(table.time))
    return start + DAY if table.date is None and start <= now else start
