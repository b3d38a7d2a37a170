"""Accuracy of `inflect` on names from Wikipedia, by class: `python -m benchmarks.suffixes [--errors]`."""

import argparse
import csv
import json
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sofra.turkish import CASES, inflect, read_suffix

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
NAME_IN_TEXT = re.compile(r"((?:[A-ZÇĞİÖŞÜ]\w* )*(?:[A-ZÇĞİÖŞÜ]\w*|\d+(?:[.:]\d+)?))['’]([a-zçğıöşü]+)")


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


def rows_in_text(data: Path) -> list[Row]:
    """Every name with a case suffix in the chat corpus and the assistant requests, as often as it occurs."""
    requests = (data / "xsid_tr_valid.conll").read_text(encoding="utf-8").splitlines()
    texts = [line for line in requests if line.startswith("# text =")]
    for file in sorted((data / "corpora" / "chat_tr").glob("*.jsonl")):
        texts += [json.dumps(json.loads(line), ensure_ascii=False) for line in file.read_text("utf-8").splitlines()]
    found = [(name, written, read_suffix(written)) for text in texts for name, written in NAME_IN_TEXT.findall(text)]
    return [Row(name, case, f"{name}'{written}", "text") for name, written, case in found if case and case in CASES]


def accuracy(rows: Sequence[Row]) -> str:
    return f"{sum(row.right for row in rows) / len(rows):.2%} of {len(rows)}" if rows else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=DATA)
    parser.add_argument("--errors", action="store_true", help="list the misses of the development half")
    arguments = parser.parse_args()
    if not arguments.data.is_dir():
        parser.error(f"no such folder: {arguments.data}")
    rows = read_rows(arguments.data / "suffixes.tsv")
    if arguments.errors:
        for row in rows:
            if not row.held_out and not row.right:
                print(row.kind, row.surface, inflect(row.base, row.case), sep="\t")
    print(f"{'class':<16}{'development':>16}{'held out':>16}{'all':>16}")
    for kind in [*sorted({row.kind for row in rows}), "all"]:
        chosen = [row for row in rows if kind in (row.kind, "all")]
        parts = [row for row in chosen if not row.held_out], [row for row in chosen if row.held_out], chosen
        print(f"{kind:<16}" + "".join(f"{accuracy(part):>16}" for part in parts))
    print(f"\nnames in running text: {accuracy(rows_in_text(arguments.data))}")


if __name__ == "__main__":
    main()
