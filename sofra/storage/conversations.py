"""Each sender's recent events, and the replies that a repeated request gets again."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Engine

from sofra.storage.tables import conversations, notices, replies

REPLY_SECONDS = 24 * 60 * 60

# Built once: composing a statement takes longer than running it.
_OF_SENDER = conversations.c.sender == bindparam("of")
_READ = select(conversations.c.events).where(_OF_SENDER)
_UPDATE = conversations.update().where(_OF_SENDER)


@dataclass(frozen=True)
class KeptReply:
    idempotency_key: str
    body: bytes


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
        self, sender: str, events: bytes, now: float, reply: KeptReply | None = None, told: Sequence[str] = ()
    ) -> None:
        """Store a turn and its reply, and strike off the notices that it told: all together, or none."""
        row = {"events": events, "updated_at": now}
        with self._engine.begin() as connection:
            if not connection.execute(_UPDATE, {"of": sender, **row}).rowcount:
                connection.execute(conversations.insert(), {"sender": sender, **row})
            if told:
                connection.execute(notices.delete().where(notices.c.sender == sender, notices.c.id.in_(told)))
            if reply:
                connection.execute(replies.delete().where(replies.c.created_at <= now - REPLY_SECONDS))
                connection.execute(replies.insert(), {"sender": sender, "created_at": now, **vars(reply)})
