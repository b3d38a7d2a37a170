"""Reads the word lists in `data/lexicon`."""

import csv

from sofra.settings import DATA


def rows(name: str) -> list[dict[str, str]]:
    with (DATA / "lexicon" / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", restval=""))


def listed(cell: str) -> list[str]:
    return [item.strip() for item in cell.split(",") if item.strip()]
