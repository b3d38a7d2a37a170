"""Brings files into the catalogue: all of them or, on any error, none."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from sofra.catalogue.venue import Venue
from sofra.errors import SofraError
from sofra.importing.boundaries import Boundaries
from sofra.importing.csv_file import demo_venues, read_csv
from sofra.importing.osm import read_osm
from sofra.importing.records import Reading, Record
from sofra.storage.venues import VenueStore

LARGEST_FILE_MB = 200
READERS = {".csv": read_csv, ".tsv": read_csv, ".txt": read_csv, ".geojson": read_osm, ".json": read_osm}

Content = TypeVar("Content")


@dataclass(frozen=True)
class Report:
    added: int
    changed: int
    unchanged: int
    retired: int
    remarks: Counter[str]


def import_files(store: VenueStore, paths: Sequence[Path], areas: Path | None = None, replace: bool = False) -> Report:
    boundaries = _read(areas, Boundaries) if areas else None
    readings = [_read_venues(path) for path in paths]
    remarks = sum((reading.remarks for reading in readings), Counter[str]())
    with store.changing() as stored:
        venues: dict[str, Venue] = {}
        for record in (record for reading in readings for record in _distinct(reading.records)):
            key = record.fields["id"]
            known = venues.get(key) or stored.active.get(key) or stored.retired.get(key)
            venues[key] = _placed(_updated(known, record), boundaries)
        # An export of the demo stays the demo: stored, its invented venues would pass for real ones.
        if not stored.active and _is_demo(venues):
            return Report(0, 0, len(venues), 0, remarks)
        different = [venue for venue in venues.values() if venue != stored.active.get(venue.id)]
        absent = [venue for venue in stored.active.values() if replace and venue.id not in venues]
        stored.write(different)
        stored.write(absent, retired=True)
    changed = sum(venue.id in stored.active for venue in different)
    return Report(len(different) - changed, changed, len(venues) - len(different), len(absent), remarks)


def _read_venues(path: Path) -> Reading:
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise SofraError(f"{path}: not a .csv or .geojson file")
    reading = _read(path, reader)
    if not reading.records:
        raise SofraError(f"{path}: lists no named place to eat")
    return reading


def _read(path: Path, reader: Callable[[Path], Content]) -> Content:
    try:
        if path.stat().st_size > LARGEST_FILE_MB * 2**20:
            raise SofraError(f"{path}: larger than the limit of {LARGEST_FILE_MB} MB")
        return reader(path)
    except OSError as error:
        raise SofraError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SofraError(f"{path}: not UTF-8; save it as UTF-8 (in Excel, 'CSV UTF-8')") from error


def _distinct(records: Iterable[Record]) -> Iterable[Record]:
    """A repeated row is harmless, but one id on two different rows is a mistake."""
    first: dict[str, Record] = {}
    for record in records:
        earlier = first.setdefault(record.fields["id"], record)
        if earlier.fields != record.fields:
            raise SofraError(
                f"{record.where}: differs from {earlier.where}, but has the same id ({record.fields['id']}); "
                "without an id, the name and the position make it"
            )
    return first.values()


def _updated(known: Venue | None, record: Record) -> Venue:
    return structs.replace(known, **record.fields) if known else Venue(**record.fields)


def _placed(venue: Venue, boundaries: Boundaries | None) -> Venue:
    if boundaries is None or (venue.city and venue.district):
        return venue
    area = boundaries.area_at(venue.lat, venue.lon)
    return (
        structs.replace(venue, city=venue.city or area.city, district=venue.district or area.district)
        if area
        else venue
    )


def _is_demo(venues: dict[str, Venue]) -> bool:
    return set(venues.values()) == set(demo_venues())
