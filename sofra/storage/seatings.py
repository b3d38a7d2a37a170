"""Reads which seats are held, and which days are closed."""

from collections import defaultdict
from datetime import date, datetime

from sqlalchemy import bindparam, func, select
from sqlalchemy.engine import Connection

from sofra.booking.schedule import DAY, dawn_of
from sofra.booking.seating import Hold, Seating
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.venue import Venue
from sofra.storage.tables import bookings, closed_days

# Summed by time, so that a busy venue gives no more rows than a quiet one.
_TIMES = (bookings.c.venue_id, bookings.c.starts_at, bookings.c.ends_at)
_HOLDS = (
    select(*_TIMES, func.sum(bookings.c.party_size))
    .where(bookings.c.status == "confirmed", bookings.c.starts_at.between(bindparam("since"), bindparam("until")))
    .group_by(*_TIMES)
)
_HOLDS_AT = _HOLDS.where(bookings.c.venue_id == bindparam("venue"), bookings.c.code != bindparam("but"))
_CLOSED = select(closed_days.c.venue_id, closed_days.c.day).where(
    closed_days.c.day.between(bindparam("first"), bindparam("last"))
)
_CLOSED_AT = _CLOSED.where(closed_days.c.venue_id == bindparam("venue"))


def read_seating(connection: Connection, venue: Venue, first: date, last: date, but: str | None = None) -> Seating:
    """From one service day to another, without the booking whose code is `but`."""
    of = {"venue": venue.id, "but": but or "", **_window(first, last)}
    holds = [Hold(*row[1:]) for row in connection.execute(_HOLDS_AT, of)]
    return Seating(venue, holds, {day for _, day in connection.execute(_CLOSED_AT, of)})


def read_seatings(connection: Connection, catalogue: Catalogue, day: date) -> list[Seating]:
    """Of every venue that has a booking or is closed around a service day."""
    holds: dict[str, list[Hold]] = defaultdict(list)
    for venue_id, *hold in connection.execute(_HOLDS, _window(day, day)):
        holds[venue_id].append(Hold(*hold))
    closed = {venue_id for venue_id, _ in connection.execute(_CLOSED, _window(day, day))}
    venues = catalogue.among(holds.keys() | closed)
    return [Seating(venue, holds[venue.id], {day} if venue.id in closed else set()) for venue in venues]


def _window(first: date, last: date) -> dict[str, date | datetime]:
    """A stay lasts a day at most, so holds from a day before to a day after can matter."""
    return {"first": first, "last": last, "since": dawn_of(first) - DAY, "until": dawn_of(last) + 2 * DAY}
