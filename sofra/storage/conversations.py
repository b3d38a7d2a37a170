"""Each sender's recent events, and the replies that a repeated request gets again."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection, Engine

from sofra.errors import TurnFailed
from sofra.storage.tables import conversations, notices, replies

REPLY_SECONDS = 24 * 60 * 60

# Built once: composing a statement takes longer than running it.
_OF_SENDER = conversations.c.sender == bindparam("of")
_READ = select(conversations.c.events).where(_OF_SENDER)
_UPDATE = conversations.update().where(_OF_SENDER)
_REPLACE = _UPDATE.where(conversations.c.events == bindparam("read"))


@dataclass(frozen=True)
class KeptReply:
    idempotency_key: str
    body: bytes


@dataclass(frozen=True)
class Fence:
    """Stops a turn that was overtaken or given up on: the events that it began with, and when it must have ended."""

    read: bytes | None
    deadline: float


class ConversationStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def senders(self) -> list[str]:
        with self._engine.connect() as connection:
            return connection.execute(select(conversations.c.sender)).scalars().all()

    def events(self, sender: str) -> bytes | None:
        with self._engine.connect() as connection:
            return connection.execute(_READ, {"of": sender}).scalar()

    def reply(self, sender: str, idempotency_key: str, now: float) -> bytes | None:
        query = select(replies.c.body).filter_by(sender=sender, idempotency_key=idempotency_key)
        with self._engine.connect() as connection:
            return connection.execute(query.where(replies.c.created_at > now - REPLY_SECONDS)).scalar()

    def save(
        self,
        sender: str,
        events: bytes,
        now: float,
        reply: KeptReply | None = None,
        told: Sequence[str] = (),
        fence: Fence | None = None,
    ) -> None:
        """Store a turn and its reply, and strike off the notices that it told: all together, or none."""
        row = {"events": events, "updated_at": now}
        with self._engine.begin() as connection:
            if fence:
                _replace(connection, sender, row, fence)
            elif not connection.execute(_UPDATE, {"of": sender, **row}).rowcount:
                connection.execute(conversations.insert(), {"sender": sender, **row})
            if told:
                connection.execute(notices.delete().where(notices.c.sender == sender, notices.c.id.in_(told)))
            if reply:
                connection.execute(replies.delete().where(replies.c.created_at <= now - REPLY_SECONDS))
                connection.execute(replies.insert(), {"sender": sender, "created_at": now, **vars(reply)})


def _replace(connection: Connection, sender: str, row: dict[str, object], fence: Fence) -> None:
    if fence.read is None:
        connection.execute(conversations.insert(), {"sender": sender, **row})  # The key refuses a second first turn.
    elif not connection.execute(_REPLACE, {"of": sender, "read": fence.read, **row}).rowcount:
        raise TurnFailed("the conversation was changed or erased meanwhile")
    if time.time() > fence.deadline:  # After the write, which may have waited long for the database.
        raise TurnFailed("the gateway no longer waits for this turn")
