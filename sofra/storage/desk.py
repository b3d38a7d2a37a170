"""Every change to the bookings. Each is checked, written and queued for the restaurant in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import cache

import msgspec
from sqlalchemy import or_
from sqlalchemy.engine import Connection, Engine

from sofra import settings
from sofra.booking.booking import Booking, Order, new_code
from sofra.booking.fairness import is_too_much
from sofra.booking.refusal import Reason, Refused
from sofra.booking.schedule import service_day
from sofra.storage import guesses
from sofra.storage.announcing import announce, announced, queue
from sofra.storage.bookings import ALL, OF_SENDER, UPCOMING, WITH_CODE, read_bookings
from sofra.storage.database import lock, shared_database
from sofra.storage.seatings import read_seating
from sofra.storage.tables import bookings, closed_days, holders


class Desk:
    """Its methods raise Refused, and then change nothing. A `sender` of None is the staff, who may touch any booking.

    A second call with the same `draft_id` does nothing, and returns what the first one did.
    """

    def __init__(self, engine: Engine, limits_guests: bool = False) -> None:
        self._engine, self._limits_guests = engine, limits_guests

    def make(self, order: Order, sender: str | None, draft_id: str, now: datetime) -> Booking:
        with self._transaction() as connection:
            made = ALL.where(bookings.c.draft_id == draft_id)
            if read_bookings(connection, made):
                return _the_one(read_bookings(connection, made.where(OF_SENDER) if sender else made, sender=sender))
            self._check(connection, order, sender, now)
            booking = Booking.of(order, _unused_code(connection))
            connection.execute(bookings.insert(), _row(booking, now) | {"draft_id": draft_id})
            if sender:
                connection.execute(holders.insert(), {"sender": sender, "code": booking.code})
            return announce(connection, "booked", booking, sender, draft_id, now)

    def change(
        self, code: str, order: Order, sender: str, draft_id: str, now: datetime, revision: int | None = None
    ) -> Booking:
        with self._transaction() as connection:
            if done := announced(connection, sender, draft_id):
                return done
            old = _upcoming(connection, code, sender, now, revision)
            booking = Booking.of(order, code, old.revision + 1)
            if old.covers(order.venue.id, order.starts_at, order.party_size):
                booking = booking.but(ends_at=old.ends_at)
            else:
                self._check(connection, order, sender, now, but=code)
            _update(connection, booking, now)
            return announce(connection, "changed", booking, sender, draft_id, now, previous=old)

    def cancel(
        self, code: str, sender: str | None, draft_id: str, now: datetime, revision: int | None = None
    ) -> Booking:
        with self._transaction() as connection:
            if done := announced(connection, sender, draft_id):
                return done
            old = _upcoming(connection, code, sender, now, revision)
            booking = _update(connection, old.but(status="cancelled", revision=old.revision + 1), now)
            return announce(connection, "cancelled" if sender else "cancelled_by_venue", booking, sender, draft_id, now)

    def mark_no_show(self, code: str, now: datetime) -> Booking:
        """For a booking whose time has come. Its seats are free again."""
        with self._transaction() as connection:
            due = ALL.where(WITH_CODE, bookings.c.status == "confirmed", bookings.c.starts_at <= now)
            old = _the_one(read_bookings(connection, due, code=code))
            booking = _update(connection, old.but(status="no_show", revision=old.revision + 1), now)
            queue(connection, "no_show", booking, now)
            return booking

    def set_closed(self, venue_id: str, day: date, is_closed: bool) -> None:
        """A closed service day takes no new bookings. Those that it has stand until they are cancelled."""
        with self._transaction() as connection:
            connection.execute(closed_days.delete().filter_by(venue_id=venue_id, day=day))
            if is_closed:
                connection.execute(closed_days.insert(), {"venue_id": venue_id, "day": day})

    def recover(self, code: str, phone: str, sender: str, now: datetime) -> Booking:
        """Let another sender hold the booking too."""
        with self._transaction() as connection:
            tried = guesses.keys(sender=sender, code=code, phone=phone)
            if guesses.are_spent(connection, tried, now):
                raise Refused(Reason.THROTTLED)
            found = read_bookings(connection, UPCOMING.where(WITH_CODE, bookings.c.phone == phone), code=code, now=now)
            if found:
                connection.execute(holders.delete().filter_by(sender=sender, code=code))
                connection.execute(holders.insert(), {"sender": sender, "code": code})
            else:
                guesses.count(connection, tried, now)
        return _the_one(found)  # Outside the transaction, or refusing would undo the count.

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        """One at a time for all venues: each takes milliseconds, and no order of locks can then go wrong."""
        with self._engine.begin() as connection:
            lock(connection, "bookings")
            yield connection

    def _check(self, connection: Connection, order: Order, sender: str | None, now: datetime, but: str = "") -> None:
        day = service_day(order.starts_at)
        seating = read_seating(connection, order.venue, day, day, but)
        if reason := seating.refusal(order.starts_at, order.party_size, now):
            raise Refused(reason)
        if sender and self._limits_guests:
            theirs = UPCOMING.where(or_(OF_SENDER, bookings.c.phone == order.phone), bookings.c.code != but)
            if is_too_much(order, read_bookings(connection, theirs, sender=sender, now=now)):
                raise Refused(Reason.TOO_MANY)


@cache
def shared_desk() -> Desk:
    return Desk(shared_database(), limits_guests=settings.is_public())


def _the_one(found: list[Booking]) -> Booking:
    if not found:
        raise Refused(Reason.UNKNOWN)
    return found[0]


def _upcoming(connection: Connection, code: str, sender: str | None, now: datetime, revision: int | None) -> Booking:
    query = UPCOMING.where(WITH_CODE) if sender is None else UPCOMING.where(WITH_CODE, OF_SENDER)
    booking = _the_one(read_bookings(connection, query, code=code, sender=sender, now=now))
    if revision not in (None, booking.revision):
        raise Refused(Reason.STALE)
    return booking


def _unused_code(connection: Connection) -> str:
    while read_bookings(connection, ALL.where(WITH_CODE), code=(code := new_code())):
        pass
    return code


def _row(booking: Booking, now: datetime) -> dict[str, object]:
    return msgspec.structs.asdict(booking) | {"updated_at": now}


def _update(connection: Connection, booking: Booking, now: datetime) -> Booking:
    connection.execute(bookings.update().where(bookings.c.code == booking.code), _row(booking, now))
    return booking
