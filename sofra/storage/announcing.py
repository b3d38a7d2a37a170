"""Leaves word of a change to a booking, for its guests and for the restaurant, in the transaction that makes it."""

from datetime import datetime
from uuid import uuid4

import msgspec
from sqlalchemy import select
from sqlalchemy.engine import Connection

from sofra.booking.booking import Booking
from sofra.storage.bookings import ALL, Happening, read_bookings
from sofra.storage.tables import bookings, holders, notices, outbox


def announce(
    connection: Connection,
    kind: Happening,
    booking: Booking,
    sender: str | None,
    draft_id: str,
    now: datetime,
    previous: Booking | None = None,
) -> Booking:
    """Leave word for the restaurant, and for the sender or, if the staff did it, for all who hold the booking."""
    holding = select(holders.c.sender).filter_by(code=booking.code)
    for told in [sender] if sender else connection.execute(holding).scalars().all():
        notice = {"sender": told, "id": draft_id if sender else uuid4().hex, "code": booking.code, "kind": kind}
        connection.execute(notices.insert(), notice)
    queue(connection, kind, booking, now, previous)
    return booking


def queue(connection: Connection, kind: str, booking: Booking, now: datetime, previous: Booking | None = None) -> None:
    event = {"id": f"{booking.code}-{booking.revision}", "event": kind, "booking": booking.shown()}
    body = msgspec.json.encode(event | ({"previous": previous.shown()} if previous else {}))
    connection.execute(outbox.insert(), {"code": booking.code, "body": body, "tries": 0, "due_at": now})


def announced(connection: Connection, sender: str | None, draft_id: str) -> Booking | None:
    """The draft lives no longer than its notice: the turn that tells the one forgets the other."""
    noticed = select(notices.c.code).filter_by(sender=sender, id=draft_id)
    return next(iter(read_bookings(connection, ALL.where(bookings.c.code.in_(noticed)))), None)
