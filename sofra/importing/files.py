"""Opens each kind of file. A reader's libraries are loaded only when needed, so that an import starts fast."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sofra.errors import SofraError
from sofra.importing.csv_file import csv_sheets
from sofra.importing.headers import check_columns, check_titles
from sofra.importing.options import LARGEST_FILE, LARGEST_FILE_MB, NO_OPTIONS, Options
from sofra.importing.reader import read_sheet
from sofra.importing.records import Reading
from sofra.importing.sheet import Sheet

if TYPE_CHECKING:
    from sofra.importing.boundaries import Boundaries


def read_files(paths: Sequence[Path], options: Options) -> list[Reading]:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding=options.encoding)
    except LookupError as error:
        raise SofraError(f"--encoding {options.encoding}: no such text encoding; try cp1254 or utf-16") from error
    check_columns(options.columns)
    given = "UTF-8" if options.encoding == NO_OPTIONS.encoding else options.encoding
    advice = f"not {given}; name its encoding with --encoding (cp1254 for Turkish Windows, utf-16 for 'Unicode text')"
    readings, titles = [], list[str]()
    for path in paths:
        with _opening(path, advice):
            for sheet in _sheets(path, options):
                readings.append(read_sheet(sheet, options))
                titles += sheet.header
    check_titles(options.columns, titles)
    return readings


def read_boundaries(path: Path) -> "Boundaries":
    from sofra.importing.boundaries import Boundaries
    from sofra.importing.geojson import read_places

    with _opening(path, "not UTF-8, as GeoJSON must be"):
        boundaries = Boundaries(path.name, read_places(path, NO_OPTIONS.encoding))
    if not boundaries:
        raise SofraError(f"{path.name}: has no polygons to use as boundaries")
    return boundaries


def _sheets(path: Path, options: Options) -> Iterable[Sheet]:
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".txt":
            return csv_sheets(path, options)
        case ".xlsx" | ".xlsm":
            from sofra.importing.xlsx_file import xlsx_sheets

            return xlsx_sheets(path, options)
        case ".geojson" | ".json":
            from sofra.importing.geojson import geojson_sheets

            return geojson_sheets(path, options)
    raise SofraError(f"{path}: not a .csv, .xlsx or .geojson file")


@contextmanager
def _opening(path: Path, if_undecodable: str) -> Iterator[None]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise SofraError(f"{path}: larger than the limit of {LARGEST_FILE_MB} MB")
        yield
    except OSError as error:
        raise SofraError(f"{path}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise SofraError(f"{path}: {if_undecodable}") from error
