"""Accuracy of `inflect` on names from Wikipedia, by class: `python benchmarks/suffixes.py [--errors]`."""

import argparse
import csv
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sofra.turkish import inflect

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "suffixes.tsv"


class Row(NamedTuple):
    base: str
    case: str
    surface: str
    kind: str

    @property
    def held_out(self) -> bool:
        """Split by name, so that no name is in both halves."""
        return zlib.crc32(self.base.encode()) % 2 == 1

    @property
    def right(self) -> bool:
        return inflect(self.base, self.case) == self.surface


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Row(row["base"], row["case"], row["surface"], row["class"]) for row in rows]


def accuracy(rows: Sequence[Row]) -> str:
    return f"{sum(row.right for row in rows) / len(rows):.1%} of {len(rows)}" if rows else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=DATA)
    parser.add_argument("--errors", action="store_true", help="list the misses of the development half")
    arguments = parser.parse_args()
    if not arguments.data.is_file():
        parser.error(f"no such file: {arguments.data}")
    rows = read_rows(arguments.data)
    if arguments.errors:
        for row in rows:
            if not row.held_out and not row.right:
                print(row.kind, row.surface, inflect(row.base, row.case), sep="\t")
    print(f"{'class':<16}{'development':>16}{'held out':>16}{'all':>16}")
    for kind in [*sorted({row.kind for row in rows}), "all"]:
        chosen = [row for row in rows if kind in (row.kind, "all")]
        parts = [row for row in chosen if not row.held_out], [row for row in chosen if row.held_out], chosen
        print(f"{kind:<16}" + "".join(f"{accuracy(part):>16}" for part in parts))


if __name__ == "__main__":
    main()
