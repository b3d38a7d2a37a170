"""The catalogue as CSV."""

import csv
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TextIO

from sofra.catalogue.venue import COLUMNS, Venue
from sofra.errors import SofraError
from sofra.importing.options import NO_OPTIONS, Options
from sofra.importing.reader import read_sheet
from sofra.importing.records import Reading
from sofra.importing.sheet import HEADER_WITHIN, Sheet, likeness, sheet_of
from sofra.settings import DATA
from sofra.spreadsheet import unguarded, write_rows

DELIMITERS = ",;\t|"


def csv_sheets(path: Path, options: Options) -> Iterator[Sheet]:
    with path.open(encoding=options.encoding, newline="") as file:
        top = list(islice(filter(str.strip, file), HEADER_WITHIN))
        file.seek(0)
        yield sheet_of(path.name, _grid(path.name, file, _delimiter(top, options)), options.columns)


def read_csv(path: Path, options: Options = NO_OPTIONS) -> Reading:
    [reading] = (read_sheet(sheet, options) for sheet in csv_sheets(path, options))
    return reading


def write_csv(venues: Iterable[Venue], file: TextIO) -> None:
    write_rows(COLUMNS, ([_cell(getattr(venue, column)) for column in COLUMNS] for venue in venues), file)


def demo_venues() -> list[Venue]:
    return [Venue(**record.fields) for record in read_csv(DATA / "demo" / "venues.csv").records]


def _delimiter(lines: list[str], options: Options) -> str:
    """The one that cuts some line into the best header."""

    def fit(delimiter: str) -> tuple[tuple[bool, int], int]:
        rows = (line.split(delimiter) for line in lines if delimiter in line)
        return max(((likeness(row, options.columns), len(row)) for row in rows), default=((False, 0), 0))

    return max(DELIMITERS, key=fit)


def _grid(name: str, file: TextIO, delimiter: str) -> Iterator[list[str]]:
    rows, line = csv.reader(file, delimiter=delimiter, strict=True, skipinitialspace=True), 1
    try:
        for row in rows:
            yield list(map(unguarded, row))
            line = rows.line_num + 1
    except csv.Error as error:
        raise SofraError(f"{name}, line {line}: broken CSV: {error}") from error


def _cell(value: object) -> object:
    return "|".join(value) if isinstance(value, tuple) else value
