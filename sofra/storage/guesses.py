"""Throttles the guessing of booking codes. Anyone can be a new sender, so codes and phone numbers are counted too."""

from datetime import datetime, timedelta
from hashlib import sha256

from sqlalchemy import func, select
from sqlalchemy.engine import Connection

from sofra.storage.tables import guesses

MOST_GUESSES = 5
PERIOD = timedelta(hours=1)


def keys(**tried: str) -> list[str]:
    return [sha256(f"{kind} {value}".encode()).hexdigest() for kind, value in tried.items()]


def are_spent(connection: Connection, keys: list[str], now: datetime) -> bool:
    recent = select(func.count()).where(guesses.c.key.in_(keys), guesses.c.made_at > now - PERIOD)
    return max(connection.execute(recent.group_by(guesses.c.key)).scalars(), default=0) >= MOST_GUESSES


def count(connection: Connection, keys: list[str], now: datetime) -> None:
    connection.execute(guesses.delete().where(guesses.c.made_at <= now - PERIOD))
    connection.execute(guesses.insert(), [{"key": key, "made_at": now} for key in keys])
