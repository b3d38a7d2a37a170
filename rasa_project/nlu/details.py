"""Marks the words that state a day, an hour, a party, a phone number or a code.

Their values depend on the question that was asked, so the action reads those. The models need only their kinds.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate

from sofra.turkish.details import read_details

_ANY_DAY = datetime(2027, 1, 1)


def detail_kinds(texts: Sequence[str]) -> list[str | None]:
    """For each token."""
    spans = read_details(" ".join(texts), _ANY_DAY).spans
    starts = accumulate((len(text) + 1 for text in texts), initial=0)
    return [
        next((kind for kind, first, last in spans if first < start + len(text) and start < last), None)
        for text, start in zip(texts, starts, strict=False)
    ]
