"""The messages that were not understood, counted by day, with nothing that leads back to a sender."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.engine import Engine

from sofra.storage.database import lock
from sofra.storage.tables import misunderstood
from sofra.turkish.letters import folded_words
from sofra.turkish.masking import masked

LONGEST_KEPT = 300  # A longer one would make no example.
MOST_IN_A_DAY = 5000  # Different ones, so that a flood of nonsense cannot fill the disk.


class Tally(NamedTuple):
    text: str
    times: int


def keep(engine: Engine, message: str, today: date) -> None:
    text = masked(message)
    if len(text) > LONGEST_KEPT or not folded_words(text):
        return
    with engine.begin() as connection:
        lock(connection, "misunderstood")
        again = misunderstood.update().filter_by(day=today, text=text).values(times=misunderstood.c.times + 1)
        of_today = select(func.count()).where(misunderstood.c.day == today)
        if not connection.execute(again).rowcount and connection.execute(of_today).scalar() < MOST_IN_A_DAY:
            connection.execute(misunderstood.insert(), {"day": today, "text": text, "times": 1})


def most_frequent(engine: Engine) -> list[Tally]:
    """Spellings that the NLU reads alike count as one, under the commonest."""
    spellings: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    with engine.connect() as connection:
        for text, times in connection.execute(select(misunderstood.c.text, misunderstood.c.times)):
            spellings[tuple(folded_words(text))][text] += times
    tallies = (Tally(counts.most_common(1)[0][0], counts.total()) for counts in spellings.values())
    return sorted(tallies, key=lambda tally: (-tally.times, tally.text))
