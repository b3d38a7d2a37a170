"""CSV that is safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable
from typing import TextIO

# A spreadsheet would run such text as a formula. A leading apostrophe stops it.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def write_rows(header: Iterable[str], rows: Iterable[Iterable[object]], file: TextIO) -> None:
    """None is an empty cell, and numbers are written as they are."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_guarded, row) for row in rows)


def unguarded(cell: str) -> str:
    """The text that `write_rows` was given for this cell."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _guarded(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
