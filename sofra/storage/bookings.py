"""Reads the bookings. `sofra.storage.desk` changes them."""

from datetime import date, datetime, time
from functools import cache, partial
from typing import Literal, NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.sql import Select

from sofra.booking.booking import Booking
from sofra.booking.schedule import DAY
from sofra.booking.seating import Seating
from sofra.booking.vacancy import vacancy_test
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import Filters
from sofra.catalogue.search import MOST_LISTED, Found, search
from sofra.catalogue.venue import Venue
from sofra.storage.database import shared_database
from sofra.storage.seatings import read_seating, read_seatings
from sofra.storage.tables import bookings, holders, notices

Happening = Literal["booked", "changed", "cancelled", "cancelled_by_venue"]

_COLUMNS = [bookings.c[name] for name in Booking.__struct_fields__]
ALL = select(*_COLUMNS).order_by(bookings.c.starts_at, bookings.c.code)
UPCOMING = ALL.where(bookings.c.status == "confirmed", bookings.c.ends_at > bindparam("now"))
OF_SENDER = bookings.c.code.in_(select(holders.c.code).where(holders.c.sender == bindparam("sender")))
WITH_CODE = bookings.c.code == bindparam("code")

_UPCOMING_OF_SENDER = UPCOMING.where(OF_SENDER)
_HELD = ALL.where(OF_SENDER, WITH_CODE)
_LATEST = select(*_COLUMNS).where(OF_SENDER).order_by(bookings.c.updated_at.desc()).limit(1)
_NOTICES = ALL.add_columns(notices.c.id, notices.c.kind).where(
    notices.c.sender == bindparam("sender"), notices.c.code == bookings.c.code
)


class Notice(NamedTuple):
    id: str
    kind: Happening
    booking: Booking


def read_bookings(connection: Connection, query: Select, **values: object) -> list[Booking]:
    return [Booking(*row) for row in connection.execute(query, values)]


class BookingStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def upcoming(self, sender: str, now: datetime) -> list[Booking]:
        """Soonest first. A booking counts until its stay is over."""
        return self._read(_UPCOMING_OF_SENDER, sender=sender, now=now)

    def held(self, sender: str, code: str) -> Booking | None:
        """The booking, in any state, if it is this sender's."""
        return next(iter(self._read(_HELD, sender=sender, code=code)), None)

    def latest(self, sender: str) -> Booking | None:
        return next(iter(self._read(_LATEST, sender=sender)), None)

    def notices(self, sender: str) -> list[Notice]:
        with self._engine.connect() as connection:
            rows = connection.execute(_NOTICES, {"sender": sender})
            return [Notice(row.id, row.kind, Booking(*row[:-2])) for row in rows]

    def find(self, code: str) -> Booking | None:
        """For staff: whoever made it."""
        return next(iter(self._read(ALL.where(WITH_CODE), code=code)), None)

    def all_upcoming(self, now: datetime) -> list[Booking]:
        return self._read(UPCOMING, now=now)

    def listed(
        self, venue_id: str | None = None, since: datetime | None = None, until: datetime | None = None
    ) -> list[Booking]:
        """For staff: those in any state that start from `since` on, and before `until`."""
        query = ALL.where(
            bookings.c.starts_at >= (since or datetime.min), bookings.c.starts_at < (until or datetime.max)
        )
        return self._read(query.where(bookings.c.venue_id == venue_id) if venue_id else query)

    def on_date(self, day: date, venue_id: str | None = None) -> list[Booking]:
        midnight = datetime.combine(day, time())
        return self.listed(venue_id, midnight, midnight + DAY)

    def seating(self, venue: Venue, first: date, last: date | None = None, but: str | None = None) -> Seating:
        with self._engine.connect() as connection:
            return read_seating(connection, venue, first, last or first, but)

    def search(self, catalogue: Catalogue, filters: Filters, now: datetime, limit: int = MOST_LISTED) -> Found:
        """The catalogue's search, with the filter by free table too."""
        if filters.table is None:
            return search(catalogue, filters, now, limit)
        with self._engine.connect() as connection:
            has_table = vacancy_test(filters.table, now, partial(read_seatings, connection, catalogue))
        return search(catalogue, filters, now, limit, has_table)

    def _read(self, query: Select, **values: object) -> list[Booking]:
        with self._engine.connect() as connection:
            return read_bookings(connection, query, **values)


@cache
def shared_bookings() -> BookingStore:
    return BookingStore(shared_database())
