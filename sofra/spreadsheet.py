"""CSV that is safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable
from types import SimpleNamespace
from typing import TextIO

# A spreadsheet would run such text as a formula. A leading apostrophe stops it.
# One that is set to Turkish also starts a cell at every semicolon.
_START, _FORMULA = "(^|;)", r"""(?=['"]*[=+\-@\t\r])"""
_BARE, _GUARDED = re.compile(_START + _FORMULA), re.compile(f"{_START}'{_FORMULA}")


def write_rows(header: Iterable[str], rows: Iterable[Iterable[object]], file: TextIO) -> None:
    """None is an empty cell, and numbers are written as they are."""
    # The writer quotes only the line breaks that its terminator holds, so it keeps CRLF, which is swapped afterwards.
    writer = csv.writer(SimpleNamespace(write=lambda row: file.write(row.removesuffix("\r\n") + "\n")))
    writer.writerow(header)
    writer.writerows(map(_guarded, row) for row in rows)


def unguarded(cell: str) -> str:
    """The text that `write_rows` was given for this cell."""
    return _GUARDED.sub(r"\1", cell) if "'" in cell else cell


def _guarded(value: object) -> object:
    return _BARE.sub(r"\1'", value) if isinstance(value, str) and _BARE.search(value) else value
