"""Which of a file's titles holds which column."""

import re
from collections.abc import Iterable, Mapping, Sequence

from sofra.acts import FEATURES
from sofra.errors import SofraError
from sofra.importing.records import REQUIRED
from sofra.importing.remarks import quoted, some
from sofra.importing.vocabulary import meanings, titles
from sofra.turkish.letters import name_key

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")  # As in `Puan (5 üzerinden)`.


def match_columns(header: Iterable[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """The title of each column that the header has. The operator's choices come before any guess."""
    header = list(filter(None, header))
    by_key = {name_key(title): title for title in header}
    picked = {column: by_key[key] for column, title in chosen.items() if (key := name_key(title)) in by_key and title}
    free = {_key(title): title for title in reversed(header) if title not in picked.values()}
    free |= {key: title for key, title in by_key.items() if title not in picked.values()}
    columns: dict[str, str] = {}
    for key, column in (titles() | meanings("features")).items():
        if key in free and chosen.get(column) != "":
            columns.setdefault(column, free[key])
    columns |= picked
    if "position" in picked:
        return {column: title for column, title in columns.items() if column not in ("lat", "lon")}
    spare = ["position"] * ("lat" in columns or "lon" in columns)
    spare += ["opens", "closes"] * ("opening_hours" in columns or not {"opens", "closes"} <= columns.keys())
    return {column: title for column, title in columns.items() if column not in spare}


def missing_columns(columns: Mapping[str, str]) -> list[str]:
    given = {*columns, *(("lat", "lon") if "position" in columns else ())}
    return [column for column in REQUIRED if column not in given]


def is_usable(columns: Mapping[str, str]) -> bool:
    """A file with ids may update venues without saying again what and where they are."""
    missing = missing_columns(columns)
    return not missing or ("id" in columns and len(columns) > 1 and ("lat" in missing) == ("lon" in missing))


def check_header(source: str, header: Sequence[str], columns: Mapping[str, str]) -> None:
    if not is_usable(columns):
        missing, found = missing_columns(columns), [quoted(title) for title in header if title]
        raise SofraError(
            f"{source}: has no column {', '.join(missing)}; name its title with --column {missing[0]}=TITLE "
            f"(the titles are {some(found, len(found)) or 'missing'})"
        )
    keys = [name_key(title) for title in header]
    for title in columns.values():
        if keys.count(name_key(title)) > 1:
            raise SofraError(f"{source}: the header has the column {title} twice")


def check_columns(chosen: Iterable[str]) -> None:
    known = [*dict.fromkeys(titles().values()), *FEATURES]
    if unknown := [column for column in chosen if column not in known]:
        raise SofraError(f"--column {unknown[0]}: no such column; there are {', '.join(known)}")


def check_titles(chosen: Mapping[str, str], found: Iterable[str]) -> None:
    keys = set(map(name_key, found))
    for column, title in chosen.items():
        if title and name_key(title) not in keys:
            raise SofraError(f"--column {column}: no file has a column titled {quoted(title)}")


def _key(title: str) -> str:
    return name_key(_ASIDE.sub("", title))
