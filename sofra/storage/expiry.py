"""Deletes personal data when its time is over. Several gateways may do so at once."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy import Column, or_, select
from sqlalchemy.engine import Engine
from sqlalchemy.sql import ColumnElement

from sofra.storage.conversations import REPLY_SECONDS
from sofra.storage.database import lock
from sofra.storage.erasure import forget_guests
from sofra.storage.guesses import PERIOD
from sofra.storage.tables import bookings, conversations, guesses, misunderstood, outbox, replies
from sofra.turkish.when import ISTANBUL

BATCH = 200  # So that no turn waits long for its own write.


def expire(engine: Engine, retention: timedelta, now: datetime) -> None:
    cutoff, seconds = now - retention, now.replace(tzinfo=ISTANBUL).timestamp()
    for key, is_due in (
        (conversations.c.sender, conversations.c.updated_at <= seconds - retention.total_seconds()),
        (replies.c.sender, replies.c.created_at <= seconds - REPLY_SECONDS),
        (guesses.c.key, guesses.c.made_at <= now - PERIOD),
        (misunderstood.c.text, misunderstood.c.day <= cutoff.date()),
    ):
        for batch in _batches(engine, key, is_due):
            with engine.begin() as connection:
                lock(connection, "expiry")
                connection.execute(key.table.delete().where(key.in_(batch), is_due))  # Unless it has just been used.
    has_traces = or_(bookings.c.name.is_not(None), bookings.c.code.in_(select(outbox.c.code)))
    for codes in _batches(engine, bookings.c.code, (bookings.c.ends_at <= cutoff) & has_traces):
        with engine.begin() as connection:
            lock(connection, "bookings")
            forget_guests(connection, codes)
            connection.execute(outbox.delete().where(outbox.c.code.in_(codes)))


def _batches(engine: Engine, key: Column, is_due: ColumnElement) -> Iterator[list[str]]:
    """Found in one pass that locks nothing. An index for it would cost every turn a write."""
    with engine.connect() as connection:
        keys = connection.execute(select(key).where(is_due).distinct()).scalars().all()
    return (keys[start : start + BATCH] for start in range(0, len(keys), BATCH))
