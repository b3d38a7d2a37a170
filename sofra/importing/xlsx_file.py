"""Excel workbooks."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from sofra.errors import SofraError
from sofra.importing.options import LARGEST_FILE, LARGEST_FILE_MB, Options
from sofra.importing.remarks import quoted
from sofra.importing.sheet import Sheet, likeness, sheet_of
from sofra.importing.text import DateCell
from sofra.spreadsheet import unguarded

MOST_CELLS = 10_000_000
EXACT_DIGITS = 15  # Excel rounds longer numbers.

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')


def xlsx_sheets(path: Path, options: Options) -> list[Sheet]:
    try:
        _check_size(path)
        with CalamineWorkbook.from_path(path) as workbook:
            sheets = {
                name: sheet_of(f"{path.name}, sheet {name}", _grid(workbook.get_sheet_by_name(name)), options.columns)
                for name in _names(path, workbook, options)
            }
    except (BadZipFile, CalamineError, zlib.error, EOFError, RuntimeError) as error:
        raise SofraError(f"{path.name}: not a readable .xlsx workbook, or locked by a password: {error}") from error
    if options.sheets or len(sheets) <= 1:
        return list(sheets.values())
    fits = {name: likeness(sheet.header, options.columns) for name, sheet in sheets.items()}
    if len(usable := [quoted(name) for name, (is_usable, _) in fits.items() if is_usable]) > 1:
        raise SofraError(f"{path.name}: the sheets {', '.join(usable)} all list venues; choose with --sheet NAME")
    best = sheets.pop(max(fits, key=fits.__getitem__))
    return [replace(best, remarks=[f"passed over the sheets {', '.join(map(quoted, sheets))}"])]


def _check_size(path: Path) -> None:
    """A small workbook can unpack to gigabytes, and calamine keeps every cell up to the farthest one."""
    with ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
            raise SofraError(f"{path.name}: unpacks to more than the limit of {LARGEST_FILE_MB} MB")
        for part in archive.infolist():
            columns, height = set(), 0
            with archive.open(part) as file:
                for cell in _FILLED_CELL.finditer(file.read(part.file_size + 1)):
                    columns.add(cell[1])
                    height = max(height, int(cell[2]))
            if height * max(map(_column_number, columns), default=0) > MOST_CELLS:
                raise SofraError(
                    f"{path.name}: a sheet spans more than the limit of {MOST_CELLS:,} cells; "
                    "delete the stray cells far below or to the right of the table"
                )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def _names(path: Path, workbook: CalamineWorkbook, options: Options) -> list[str]:
    if absent := [name for name in options.sheets if name not in workbook.sheet_names]:
        raise SofraError(f"{path.name}: has no sheet {quoted(absent[0])}, only {', '.join(workbook.sheet_names)}")
    tables = (sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet)
    return list(options.sheets) or [sheet.name for sheet in tables if sheet.visible == SheetVisibleEnum.Visible]


def _grid(sheet: CalamineSheet) -> Iterator[list[str]]:
    rows = sheet.to_python(skip_empty_area=False)
    # A cell that is merged down several rows, such as their district, holds for each of them.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and any(row):
                row[left] = rows[top][left]
    return (list(map(_text, row)) for row in rows)


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return unguarded(cell)
    if isinstance(cell, date | timedelta):
        return DateCell(cell)
    if isinstance(cell, time):
        return f"{cell:%H:%M}"
    return f"{cell:.{EXACT_DIGITS}g}" if isinstance(cell, float) else str(cell)
