"""Reads the word lists in `data/lexicon`."""

import csv
from pathlib import Path

from sofra.settings import DATA


def rows(name: str, folder: Path = DATA / "lexicon") -> list[dict[str, str]]:
    with (folder / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", restval=""))


def listed(cell: str) -> list[str]:
    return [item.strip() for item in cell.split(",") if item.strip()]
