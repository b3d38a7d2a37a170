"""What the operator says about the files."""

from collections.abc import Mapping
from dataclasses import dataclass, field

LARGEST_FILE_MB = 200
LARGEST_FILE = LARGEST_FILE_MB * 2**20


@dataclass(frozen=True)
class Options:
    encoding: str = "utf-8-sig"
    columns: Mapping[str, str] = field(default_factory=dict)  # A column's title in the file; empty to pass it over.
    defaults: Mapping[str, str] = field(default_factory=dict)  # Values for the venues that have none.
    sheets: tuple[str, ...] = ()
    rating_scale: int = 5
    skip_faults: bool = False


NO_OPTIONS = Options()
