"""The events that the restaurant's own system has yet to take. `sofra.storage.announcing` queues them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, exists, select
from sqlalchemy.engine import Engine
from sqlalchemy.sql import ColumnElement

from sofra.storage.database import lock
from sofra.storage.tables import outbox

LEASE = timedelta(seconds=30)  # Longer than any try. After it, whoever claimed the event is taken to have died.
FIRST_WAIT = timedelta(seconds=5)
LONGEST_WAIT = timedelta(minutes=10)

_earlier = outbox.alias()
_IS_NEXT = ~exists().where(_earlier.c.code == outbox.c.code, _earlier.c.number < outbox.c.number)
_DUE = (
    select(outbox.c.number, outbox.c.body, outbox.c.tries)
    .where(outbox.c.due_at <= bindparam("now"), _IS_NEXT)
    .order_by(outbox.c.due_at, outbox.c.number)  # So events that keep failing cannot starve the others.
)


class Event(NamedTuple):
    number: int
    body: bytes
    tries: int  # That have failed.

    @property
    def wait(self) -> timedelta:
        """Before the next try, should this one fail."""
        return FIRST_WAIT * min(2**self.tries, LONGEST_WAIT // FIRST_WAIT)


class Outbox:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def claim(self, most: int, now: datetime) -> list[Event]:
        """Events that are due and next for their booking. Nobody else gets them until the lease is over."""
        with self._engine.connect() as connection:
            if not connection.execute(_DUE.limit(1), {"now": now}).all():
                return []  # The usual answer, and it takes no lock.
            with connection.begin():
                lock(connection, "outbox")
                events = [Event(*row) for row in connection.execute(_DUE.limit(most), {"now": now})]
                claimed = outbox.c.number.in_([event.number for event in events])
                connection.execute(outbox.update().where(claimed), {"due_at": now + LEASE})
                return events

    def taken(self, event: Event) -> None:
        with self._engine.begin() as connection:
            connection.execute(outbox.delete().where(_row_of(event)))

    def failed(self, event: Event, now: datetime) -> None:
        again = {"tries": event.tries + 1, "due_at": now + event.wait}
        with self._engine.begin() as connection:
            connection.execute(outbox.update().where(_row_of(event)), again)

    def empty(self) -> None:
        with self._engine.begin() as connection:
            connection.execute(outbox.delete())


def _row_of(event: Event) -> ColumnElement:
    """SQLite gives a deleted row's number to the next, which a gateway that overran its lease must not touch."""
    return (outbox.c.number == event.number) & (outbox.c.body == event.body)
