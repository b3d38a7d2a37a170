"""Bounds the turns in flight. Past the bound a quick refusal serves better than a place in a queue that times out."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.exceptions import HTTPException

MOST_TURNS = 256  # About two seconds of work.
MOST_OF_ONE_SENDER = 32
_SOON = {"Retry-After": "1"}


class Admission:
    def __init__(self) -> None:
        self._total = 0
        self._of_sender: Counter[str] = Counter()

    @contextmanager
    def turn(self, sender: str) -> Iterator[None]:
        if self._of_sender[sender] >= MOST_OF_ONE_SENDER:
            raise HTTPException(429, "too many of this sender's messages are waiting for their replies", _SOON)
        if self._total >= MOST_TURNS:
            raise HTTPException(503, "the assistant is too busy; send the message again", _SOON)
        self._count(sender, 1)
        try:
            yield
        finally:
            self._count(sender, -1)

    def _count(self, sender: str, change: int) -> None:
        self._total += change
        self._of_sender[sender] += change
        if not self._of_sender[sender]:
            del self._of_sender[sender]
