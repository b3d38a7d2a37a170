"""Lays records over the venues that are known."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from msgspec import structs

from sofra.catalogue.venue import COLUMNS, Location, Venue, distance_km
from sofra.importing.records import REQUIRED, Reading, Record
from sofra.importing.remarks import quoted
from sofra.turkish.letters import name_key

SAME_SPOT_KM = 0.03
ELSEWHERE_KM = 1
_CELLS_PER_DEGREE = 2000  # At least 40 m a cell in Türkiye.


class Merger:
    def __init__(self, active: Mapping[str, Venue], retired: Mapping[str, Venue], replace: bool) -> None:
        self.venues: dict[str, Venue] = {}  # Those that the files list, as they are to be stored.
        self._active, self._retired, self._replace = active, retired, replace

    def merge(self, reading: Reading, defaults: Mapping[str, Any]) -> int:
        """Returns how many venues the file lists."""
        records, count = _distinct(reading), 0
        taken = {record.fields["id"] for record in records}
        spots = _Spots({} if all(record.has_own_id for record in records) else self._everything())
        for record in records:
            known = self._known(record.fields["id"])
            if not known and not record.has_own_id and (known := spots.venue_of(record, taken)):
                taken.add(known.id)
            if known and not reading.is_osm and _is_another(known, record):
                if known.id in self.venues or (known.id in self._active and not self._replace):
                    detail = f"{quoted(known.id)} is {quoted(known.name)}"
                    reading.fault("has the same id as a different venue elsewhere", record.row, detail)
                    continue
                known = None
            if known or _is_whole(reading, record):
                venue = _updated(known, record, defaults)
                self._note(reading, record.row, venue)
                self.venues[venue.id] = venue
                count += 1
        return count

    def _known(self, venue_id: str) -> Venue | None:
        return self.venues.get(venue_id) or self._active.get(venue_id) or self._retired.get(venue_id)

    def _everything(self) -> dict[str, Venue]:
        return {**self._retired, **self._active, **self.venues}

    def _note(self, reading: Reading, row: int, venue: Venue) -> None:
        before, earlier = self._active.get(venue.id), self.venues.get(venue.id)
        if before and venue not in (before, earlier):
            columns = (column for column in COLUMNS if getattr(before, column) != getattr(venue, column))
            reading.remarks.add("changed", row, f"{venue.name}: {', '.join(columns)}")


class _Spots:
    """A row without an id means the venue of its name that stands there, such as one from OpenStreetMap."""

    def __init__(self, venues: Mapping[str, Venue]) -> None:
        self._venues = defaultdict(list)
        for venue in venues.values():
            self._venues[_spot(venue.name, venue)].append(venue)

    def venue_of(self, record: Record, taken: set[str]) -> Venue | None:
        here = Location(record.fields["lat"], record.fields["lon"])
        name, row, column = _spot(record.fields["name"], here)
        around = product([name], range(row - 1, row + 2), range(column - 1, column + 2))
        near = (venue for spot in around for venue in self._venues.get(spot, ()))
        free = (venue for venue in near if venue.id not in taken and distance_km(venue, here) <= SAME_SPOT_KM)
        return min(free, key=lambda venue: distance_km(venue, here), default=None)


def _distinct(reading: Reading) -> Sequence[Record]:
    """A repeated row is harmless, but one id on two different rows is a mistake."""
    first: dict[str, Record] = {}
    for record in reading.records:
        earlier = first.setdefault(record.fields["id"], record)
        if (earlier.fields, earlier.features) != (record.fields, record.features):
            same = "id" if record.has_own_id else "name and position"
            detail = f"{quoted(record.fields['id' if record.has_own_id else 'name'])}, as in row {earlier.row}"
            reading.fault(f"has the same {same} as an earlier row, but other values", record.row, detail)
        elif earlier is not record:
            reading.remarks.add("left out: repeats an earlier row", record.row)
    return list(first.values())


def _spot(name: str, at: Location | Venue) -> tuple[str, int, int]:
    return name_key(name), int(at.lat * _CELLS_PER_DEGREE), int(at.lon * _CELLS_PER_DEGREE)


def _is_another(known: Venue, record: Record) -> bool:
    """A venue may be renamed or move, but both at once means that two files number their rows alike."""
    name, lat, lon = (record.fields.get(column, getattr(known, column)) for column in REQUIRED)
    return distance_km(known, Location(lat, lon)) > ELSEWHERE_KM and name_key(name) != name_key(known.name)


def _is_whole(reading: Reading, record: Record) -> bool:
    if reading.missing_columns:
        cause = f"is a new venue, but the file has no column {', '.join(reading.missing_columns)}"
        reading.fault(cause, record.row, f"id {quoted(record.fields['id'])}")
    elif "name" not in record.fields or "lat" not in record.fields:
        reading.remarks.add(f"left out: no {'position' if 'name' in record.fields else 'name'}", record.row)
    else:
        return True
    return False


def _updated(known: Venue | None, record: Record, defaults: Mapping[str, Any]) -> Venue:
    venue = structs.replace(known, **record.fields | {"id": known.id}) if known else Venue(**record.fields)
    inferred = [*defaults.items(), *record.defaults.items()]
    changes = {column: value for column, value in inferred if value and not getattr(venue, column)}
    if record.features:
        listed = venue.features or changes.get("features", ())
        changes["features"] = tuple(
            name for name, holds in {**dict.fromkeys(listed, True), **record.features}.items() if holds
        )
    return structs.replace(venue, **changes) if changes else venue
