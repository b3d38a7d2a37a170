"""Brings venues into the catalogue: all of them or, on any fault, none."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sofra.catalogue.venue import COLUMNS, PLACE_LEVELS, Venue
from sofra.errors import SofraError
from sofra.importing.csv_file import demo_venues
from sofra.importing.files import read_boundaries, read_files
from sofra.importing.merging import Merger
from sofra.importing.options import NO_OPTIONS, Options
from sofra.importing.records import REQUIRED, Reading
from sofra.importing.remarks import SHOWN, quoted
from sofra.importing.report import Report
from sofra.importing.values import value
from sofra.storage.venues import VenueStore

if TYPE_CHECKING:
    from sofra.importing.boundaries import Boundaries


def import_files(
    store: VenueStore,
    paths: Sequence[Path],
    areas: Path | None = None,
    replace: bool = False,
    dry_run: bool = False,
    options: Options = NO_OPTIONS,
) -> Report:
    defaults = {column: _default(column, text) for column, text in options.defaults.items()}
    boundaries = read_boundaries(areas) if areas else None
    return import_readings(store, read_files(paths, options), boundaries, defaults, replace, dry_run)


def import_readings(
    store: VenueStore,
    readings: Sequence[Reading],
    boundaries: "Boundaries | None",
    defaults: Mapping[str, Any],
    replace: bool = False,
    dry_run: bool = False,
) -> Report:
    if boundaries:  # Before the database is locked, since diners' turns wait for that lock.
        for reading in readings:
            _place(reading, boundaries)
    remarks = [reading.remarks for reading in readings]
    with store.changing() as stored:
        merger = Merger(stored.active, stored.retired, replace)
        listed = [merger.merge(reading, defaults) for reading in readings]
        _refuse_faults(readings, listed)
        venues = merger.venues
        # An export of the demo stays the demo: stored, its invented venues would pass for real ones.
        if not stored.active and _is_demo(venues):
            return Report([], [], len(venues), [], remarks)
        added = [venue for venue in venues.values() if venue.id not in stored.active]
        changed = [venue for venue in venues.values() if venue != stored.active.get(venue.id, venue)]
        retired = [venue for venue in stored.active.values() if replace and venue.id not in venues]
        if not dry_run:
            stored.write([*added, *changed])
            stored.write(retired, retired=True)
    return Report(added, changed, len(venues) - len(added) - len(changed), retired, remarks)


def _default(column: str, text: str) -> Any:
    allowed = [name for name in COLUMNS if name not in ("id", *REQUIRED)]
    if column not in allowed:
        raise SofraError(f"--default {column}: only {', '.join(allowed)} can have one")
    try:
        return value(column, text)
    except ValueError as error:
        raise SofraError(f"--default {column}: {quoted(text)} {error}") from error


def _place(reading: Reading, boundaries: "Boundaries") -> None:
    for record in reading.records:
        fields = record.fields
        if "lat" in fields and not all(map(fields.get, PLACE_LEVELS)):
            for level, name in zip(PLACE_LEVELS, boundaries.area_at(fields["lat"], fields["lon"]), strict=True):
                if name and fields.get(level) not in (None, name):
                    break  # A smaller place from the map would not lie in the one that the file names.
                if name:
                    record.defaults[level] = name


def _refuse_faults(readings: Sequence[Reading], listed: Sequence[int]) -> None:
    faults = [line for reading in readings for line in reading.faults.first_of_each()]
    if faults:
        advice = "Nothing was imported. Mend the file, pass a column over with --column NAME=, or use --skip-faults."
        raise SofraError("\n".join([*faults[: 2 * SHOWN], advice]))
    for reading, count in zip(readings, listed, strict=True):
        if not count:
            raise SofraError("\n".join([f"{reading.source}: lists no named place to eat", *reading.remarks.lines()]))


def _is_demo(venues: Mapping[str, Venue]) -> bool:
    return all(key.startswith("demo-") for key in venues) and set(venues.values()) == set(demo_venues())
