"""What can be had in place of a table that cannot: another time, another day, or a similar venue."""

from datetime import datetime

from sofra.booking.schedule import DAY, DAYS_AHEAD, hours_refusal
from sofra.booking.seating import Seating
from sofra.booking.visit import start_on
from sofra.catalogue.filters import Filters
from sofra.catalogue.venue import Location, Venue, distance_km
from sofra.dialogue.booking.draft import Draft, Offer
from sofra.dialogue.turn import Turn

MOST_TIMES = 3
DAYS_AROUND = 14
SIMILAR_KM = 5
HALF_DAY = DAY / 2


def other_times(turn: Turn, draft: Draft, seating: Seating) -> tuple[Offer, ...]:
    """The free ones of the draft's day, nearest first."""
    visit = draft.visit
    if visit.day is None:
        return ()
    wanted, free = (
        start_on(visit.day, visit.likely_time),
        seating.free_starts(visit.day, visit.party_size or 1, turn.now),
    )
    if wanted.hour >= 19 and wanted - HALF_DAY in free and hours_refusal(seating.venue.opening_hours, wanted):
        wanted -= HALF_DAY  # At a breakfast place, `dokuzda` was not meant as a dinner hour.
    nearest: list[datetime] = sorted(free, key=lambda start: abs(start - wanted))[:MOST_TIMES]
    return tuple(Offer(seating.venue.id, visit.at(start)) for start in nearest)


def other_day(turn: Turn, draft: Draft, venue: Venue) -> tuple[Offer, ...]:
    """The next day that has the draft's time, or else any time. Past the last bookable day, it looks back."""
    visit, today = draft.visit, turn.now.date()
    wanted = min(max(visit.day or today, today), today + DAYS_AHEAD * DAY)
    seating = turn.bookings.seating(venue, wanted - DAYS_AROUND * DAY, wanted + DAYS_AROUND * DAY, but=draft.code)
    days = [wanted + DAY * ahead for ahead in (*range(DAYS_AROUND), *range(-1, -DAYS_AROUND, -1))]
    party_size = visit.party_size or 1
    for day in days:
        if visit.time is not None and not seating.refusal(start_on(day, visit.time), party_size, turn.now):
            return (Offer(venue.id, visit.but(day=day, by_weekday=False)),)
    free = next((day for day in days if seating.free_starts(day, party_size, turn.now)), None)
    return (Offer(venue.id, visit.but(day=free, time=None, by_weekday=False)),) if free else ()


def similar_venue(turn: Turn, draft: Draft, venue: Venue) -> tuple[Offer, ...]:
    """The nearest that shares a cuisine and has the very table that was wanted."""
    if draft.visit.start is None:
        return ()
    here = Location(venue.lat, venue.lon)
    alike = Filters(city=venue.city, any_cuisine=venue.cuisines, table=draft.visit.table, origin=here)
    found = [other for other in turn.search(alike, limit=2).venues if other.id != venue.id]
    return tuple(Offer(other.id, draft.visit) for other in found[:1] if distance_km(other, here) <= SIMILAR_KM)
