"""Erases one person's data when they ask. A booking's row stays, for the counts, with no guest in it."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

import msgspec
from sqlalchemy import select
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.sql import Select

from sofra.booking.booking import Booking
from sofra.booking.refusal import Refused
from sofra.storage.bookings import ALL, OF_SENDER, read_bookings
from sofra.storage.database import lock
from sofra.storage.desk import Desk
from sofra.storage.scrubbing import empty_log
from sofra.storage.tables import bookings, conversations, holders, notices, outbox, replies
from sofra.turkish.phones import spoken_phone

GUEST_DETAILS = ("name", "phone", "note")


class Erased(NamedTuple):
    conversations: int
    bookings: list[Booking]  # As they were just before.
    cancelled: list[str]  # The codes of those that were still to come.


def erase_sender(engine: Engine, sender: str, now: datetime) -> Erased:
    return _erase(engine, ALL.where(OF_SENDER).params(sender=sender), {sender}, now, leaving=sender)


def erase_phone(engine: Engine, phone: str, now: datetime) -> Erased:
    """`phone` is in E.164. Whoever booked for this number keeps their bookings for others."""
    return _erase(engine, ALL.where(bookings.c.phone == phone), _senders_who_gave(engine, phone), now)


def forget_guests(connection: Connection, codes: Collection[str]) -> None:
    connection.execute(bookings.update().where(bookings.c.code.in_(codes)), dict.fromkeys(GUEST_DETAILS))
    for table in (holders, notices):
        connection.execute(table.delete().where(table.c.code.in_(codes)))


def _erase(engine: Engine, theirs: Select, senders: set[str], now: datetime, leaving: str | None = None) -> Erased:
    """Cancels first, so that no table is held for nobody, and looks again in case they have just booked another."""
    cancelled: list[str] = []
    while True:
        with engine.begin() as connection:
            lock(connection, "bookings")
            found = read_bookings(connection, theirs)
            held = connection.execute(select(holders).where(holders.c.code.in_([one.code for one in found]))).all()
            # A party that is already at its table keeps the seats.
            to_come = [one.code for one in found if one.status == "confirmed" and one.starts_at > now]
            if not to_come:
                count = _forget(connection, [one.code for one in found], senders | {row.sender for row in held})
                connection.execute(notices.delete().where(notices.c.sender == leaving))
                for row in held:
                    if row.code in cancelled and row.sender != leaving:
                        connection.execute(notices.insert(), {**row, "id": uuid4().hex, "kind": "cancelled"})
                break
        holder_of = {row.code: row.sender for row in held}
        for code in to_come:
            with suppress(Refused):  # The venue has just cancelled it.
                cancelled.append(Desk(engine).cancel(code, holder_of.get(code), uuid4().hex, now).code)
    if count or found:
        empty_log(engine)
    return Erased(count, found, cancelled)


def _forget(connection: Connection, codes: list[str], senders: set[str]) -> int:
    """Every holder's conversation goes, since any may hold the guest's details. Returns how many there were."""
    forget_guests(connection, codes)
    for event in connection.execute(select(outbox.c.number, outbox.c.body).where(outbox.c.code.in_(codes))).all():
        connection.execute(outbox.update().filter_by(number=event.number), {"body": _without_guest(event.body)})
    connection.execute(replies.delete().where(replies.c.sender.in_(senders)))
    return connection.execute(conversations.delete().where(conversations.c.sender.in_(senders))).rowcount


def _without_guest(body: bytes) -> bytes:
    """An undelivered event must still reach the restaurant, which knows the booking by its code."""
    event = msgspec.json.decode(body)
    for booking in (event["booking"], event.get("previous", {})):
        for detail in GUEST_DETAILS:
            booking.pop(detail, None)
    return msgspec.json.encode(event)


def _senders_who_gave(engine: Engine, phone: str) -> set[str]:
    """A draft that never became a booking holds the number too."""
    spellings = (phone.encode(), spoken_phone(phone).encode())
    texts = select(conversations.c.sender, conversations.c.events).union_all(select(replies.c.sender, replies.c.body))
    with engine.connect() as connection:
        rows = connection.execution_options(stream_results=True).execute(texts)
        return {sender for sender, text in rows if any(spelling in text for spelling in spellings)}
