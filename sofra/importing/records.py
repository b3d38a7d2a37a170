"""What a file says of one venue, and the checks that turn its text into values."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from hashlib import sha256
from typing import Any

from sofra.acts import FEATURES, PRICES
from sofra.catalogue import cuisines
from sofra.catalogue.hours import is_readable
from sofra.catalogue.places import turkiye
from sofra.errors import SofraError
from sofra.turkish.letters import fold, name_key

REQUIRED = ("name", "lat", "lon")
LONGEST_VALUE = 500

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
_NEIGHBOURHOOD_WORD = re.compile(r" (mahalles[iı]|mah|mh)\.?$", re.IGNORECASE)
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\u200b\u200e\u200f\ufeff\ud800-\udfff]")
# Türkiye's bounds. Its latitudes and longitudes overlap, so not every swap can be seen.
_LATITUDES, _LONGITUDES = (35.7, 42.2), (25.5, 44.9)


@dataclass
class Record:
    where: str  # Such as `venues.csv, row 3`.
    fields: dict[str, Any]  # Only what the file gives, so that the rest of a stored venue is kept.


@dataclass
class Reading:
    records: list[Record] = field(default_factory=list)
    remarks: Counter[str] = field(default_factory=Counter)  # What was passed over, and how often.


def read_record(where: str, cells: Mapping[str, str]) -> Record:
    """Check one venue's cells, which are keyed by the catalogue's columns."""
    fields: dict[str, Any] = {}
    for column, cell in cells.items():
        try:
            fields[column] = _value(column, tidy(cell))
        except ValueError as error:
            raise SofraError(f"{where}: {column} {cell[:60]!r} {error}") from error
    lat, lon = fields["lat"], fields["lon"]
    if not _in_turkiye(lat, lon) and _in_turkiye(lon, lat):
        raise SofraError(f"{where}: lat {lat} and lon {lon} look swapped")
    if not fields.get("id"):
        fields["id"] = sha256(f"{name_key(fields['name'])} {lat:.5f} {lon:.5f}".encode()).hexdigest()[:12]
    return Record(where, fields)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def _value(column: str, text: str) -> object:
    if len(text) > LONGEST_VALUE:
        raise ValueError(f"is longer than {LONGEST_VALUE} characters")
    if not text and column in REQUIRED:
        raise ValueError("is empty, but required")
    if column in _LISTS:
        items = (item.strip() for item in re.split("[|,;]", text))
        return tuple(dict.fromkeys(_LISTS[column](item) for item in items if item))
    return _PARSERS.get(column, str)(text) if text else None


def _number(least: float, most: float, text: str) -> float:
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan
    if not least <= number <= most:
        raise ValueError(f"is not a number from {least} to {most}")
    return number


def _count(most: int, text: str) -> int:
    # Spreadsheets write 40 as 40.0, but 1.000 is a thousand to one reader and one to another.
    whole = re.fullmatch(r"(\d+)([.,]00?)?", text)
    if not whole or not 1 <= int(whole[1]) <= most:
        raise ValueError(f"is not a whole number from 1 to {most}")
    return int(whole[1])


def _choice(choices: tuple[str, ...], text: str) -> str:
    if text not in choices and fold(text) not in choices:
        raise ValueError(f"holds {text[:30]!r}, which is none of {', '.join(choices)}")
    return text if text in choices else fold(text)


def _hours(text: str) -> str:
    if not is_readable(text):
        raise ValueError("is not in OpenStreetMap's syntax, such as 'Tu-Su 12:00-23:00'")
    return text


@lru_cache(maxsize=4096)
def _place(level: str, text: str) -> str:
    """The bare name, with its capitals and Turkish letters put back if it was written without them."""
    name = _NEIGHBOURHOOD_WORD.sub("", text)
    is_plain = name.isascii() or name.islower() or name.isupper()
    return (is_plain and turkiye().spelling(level, name)) or name


def _in_turkiye(lat: float, lon: float) -> bool:
    return _LATITUDES[0] <= lat <= _LATITUDES[1] and _LONGITUDES[0] <= lon <= _LONGITUDES[1]


_LISTS: dict[str, Callable[[str], str]] = {"cuisines": cuisines.label_for, "features": partial(_choice, FEATURES)}
_PARSERS: dict[str, Callable[[str], object]] = {
    "city": partial(_place, "city"),
    "district": partial(_place, "district"),
    "neighbourhood": partial(_place, "neighbourhood"),
    "lat": partial(_number, -90, 90),
    "lon": partial(_number, -180, 180),
    "price": partial(_choice, PRICES),
    "rating": partial(_number, 0, 5),
    "opening_hours": _hours,
    "seats": partial(_count, 10_000),
    "stay_minutes": partial(_count, 24 * 60),
}
