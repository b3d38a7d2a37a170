"""Rows of text under titles: the shape that every kind of file is brought into."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from sofra.importing.headers import is_usable, match_columns
from sofra.importing.text import tidy

HEADER_WITHIN = 50  # Rows.
MOST_COLUMNS = 2000


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: Mapping[str, str]  # By title.
    fault: str | None = None  # Why its cells cannot be trusted.


@dataclass(frozen=True)
class Sheet:
    source: str
    unit: str  # What its rows are called.
    header: Sequence[str]
    rows: Iterable[Row]
    remarks: Sequence[str] = ()


def likeness(row: Sequence[str], chosen: Mapping[str, str]) -> tuple[bool, int]:
    """How much a row looks like a header."""
    columns = match_columns(map(tidy, row[:MOST_COLUMNS]), chosen)
    return is_usable(columns), len(columns)


def sheet_of(source: str, grid: Iterable[Sequence[str]], chosen: Mapping[str, str]) -> Sheet:
    """A table from its header on, whatever stands above that."""
    filled = ((number, row) for number, row in enumerate(grid, 1) if any(map(str.strip, row)))
    top = list(islice(filled, HEADER_WITHIN))
    at = max(range(len(top)), key=lambda at: likeness(top[at][1], chosen), default=0)
    header = [tidy(title) for title in top[at][1]] if top else []
    return Sheet(source, "row", header, _rows(header, chain(top[at + 1 :], filled)))


def _rows(header: Sequence[str], grid: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Row]:
    width = max((at for at, title in enumerate(header, 1) if title), default=0)
    for number, row in grid:
        if tidy(row[0]) == header[0] and list(map(tidy, row)) == header:  # As in files that were joined.
            continue
        # A line of one cell is a note, not a venue that lost its other cells.
        is_shifted = 1 < len(row) < width or any(map(str.strip, row[len(header) :]))
        fault = f"has {len(row)} cells, but the header has {len(header)}" if is_shifted else None
        yield Row(number, dict(zip(header, row, strict=False)), fault)
