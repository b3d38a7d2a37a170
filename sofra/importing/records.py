"""What a file says of its venues."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from sofra.importing.remarks import Remarks
from sofra.turkish.letters import name_key

REQUIRED = ("name", "lat", "lon")


@dataclass(slots=True)
class Record:
    row: int
    fields: dict[str, Any]  # Only what the file gives, so that the rest of a stored venue is kept.
    features: dict[str, bool] = field(default_factory=dict)  # Single features, given or denied.
    defaults: dict[str, Any] = field(default_factory=dict)  # What was inferred: it never replaces a known value.
    has_own_id: bool = True


class Reading:
    def __init__(self, source: str, unit: str, is_osm: bool = False, skip_faults: bool = False) -> None:
        self.source, self.is_osm = source, is_osm
        self.records: list[Record] = []
        self.missing_columns: list[str] = []  # Required ones, without which a file can only update.
        self.remarks, self.faults = Remarks(source, unit), Remarks(source, unit)
        self._skip_faults = skip_faults

    def fault(self, cause: str, row: int, detail: str = "", harmless: bool = False) -> None:
        """Something that was not read. It stops the import, unless faults are skipped."""
        if harmless or self._skip_faults:
            self.remarks.add(f"skipped: {cause}", row, detail)
        else:
            self.faults.add(cause, row, detail)


def derived_id(name: str, lat: float, lon: float) -> str:
    return sha256(f"{name_key(name)} {lat:.5f} {lon:.5f}".encode()).hexdigest()[:12]
