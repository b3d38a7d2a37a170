"""What there is to say about a file's rows, gathered by cause so that a long file gives a short report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

SHOWN = 8


class Remarks:
    def __init__(self, source: str, unit: str) -> None:
        self._source, self._unit = source, unit
        self.general: list[str] = []
        self.rows: dict[str, list[tuple[int, str]]] = defaultdict(list)

    def add(self, cause: str, row: int, detail: str = "") -> None:
        self.rows[cause].append((row, detail))

    def lines(self, every_row: bool = False) -> Iterator[str]:
        yield from (f"{self._source}: {remark}" for remark in self.general)
        for cause, rows in self.rows.items():
            if every_row:
                yield from (self._line(cause, *row) for row in rows)
            else:
                yield f"{self._source}: {len(rows)} {cause}: {self._listed(rows)}"

    def first_of_each(self) -> Iterator[str]:
        """Each cause with its first row in full."""
        for cause, (first, *others) in self.rows.items():
            also = self._listed([(row, "") for row, _ in others])
            yield self._line(cause, *first) + (f"; likewise {also}" if others else "")

    def _line(self, cause: str, row: int, detail: str) -> str:
        return f"{self._source}, {self._unit} {row}: {cause}" + (f" ({detail})" if detail else "")

    def _listed(self, rows: Sequence[tuple[int, str]]) -> str:
        items = [f"{row} ({detail})" if detail else str(row) for row, detail in rows[:SHOWN]]
        return f"{self._unit}{'s' * (len(rows) > 1)} {some(items, len(rows))}"


def some(items: Sequence[str], total: int) -> str:
    """The first few of many."""
    return ", ".join(items[:SHOWN]) + (f" and {total - SHOWN} more" if total > SHOWN else "")


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else f"{text[:59]}…")
