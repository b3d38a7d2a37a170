"""The catalogue as CSV."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from sofra.catalogue.venue import COLUMNS, Venue
from sofra.errors import SofraError
from sofra.importing.records import REQUIRED, Reading, read_record
from sofra.settings import DATA
from sofra.spreadsheet import unguarded, write_rows
from sofra.turkish.letters import name_key

DELIMITERS = ",;\t"

_COLUMN_BY_KEY = {name_key(column): column for column in COLUMNS}


def read_csv(path: Path) -> Reading:
    with path.open(encoding="utf-8-sig", newline="") as file:
        first_line = file.readline()
        file.seek(0)
        rows = csv.reader(file, delimiter=max(DELIMITERS, key=first_line.count), strict=True, skipinitialspace=True)
        try:
            return _read_rows(path.name, rows)
        except csv.Error as error:
            raise SofraError(f"{path.name}, line {rows.line_num}: broken CSV: {error}") from error


def write_csv(venues: Iterable[Venue], file: TextIO) -> None:
    write_rows(COLUMNS, ([_cell(getattr(venue, column)) for column in COLUMNS] for venue in venues), file)


def demo_venues() -> list[Venue]:
    return [Venue(**record.fields) for record in read_csv(DATA / "demo" / "venues.csv").records]


def _read_rows(name: str, rows: Iterable[list[str]]) -> Reading:
    filled = ((number, row) for number, row in enumerate(rows, 1) if any(cell.strip() for cell in row))
    _, header = next(filled, (0, []))
    columns = _columns(name, header)
    reading = Reading()
    for number, row in filled:
        where = f"{name}, row {number}"
        if len(row) < len(header) - _untitled(header) or any(cell.strip() for cell in row[len(header) :]):
            raise SofraError(f"{where}: has {len(row)} cells, but the header has {len(header)}")
        cells = {column: unguarded(cell) for column, cell in zip(columns, row, strict=False) if column}
        reading.records.append(read_record(where, cells))
    for title, column in zip(header, columns, strict=True):
        if title.strip() and not column:
            reading.remarks[f"read without the unknown column {title.strip()[:40]!r}"] = len(reading.records)
    return reading


def _columns(name: str, header: list[str]) -> list[str | None]:
    columns = [_COLUMN_BY_KEY.get(name_key(title)) for title in header]
    if missing := [column for column in REQUIRED if column not in columns]:
        raise SofraError(f"{name}: the first row must be the header, and has no column {', '.join(missing)}")
    if repeated := [column for column in COLUMNS if columns.count(column) > 1]:
        raise SofraError(f"{name}: the header has the column {repeated[0]} twice")
    return columns


def _untitled(header: list[str]) -> int:
    return sum(not title.strip() for title in header)


def _cell(value: object) -> object:
    return "|".join(value) if isinstance(value, tuple) else value
