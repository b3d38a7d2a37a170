"""Turns a cell's text into its column's value. A ValueError says what is wrong with it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from sofra.acts import PRICES
from sofra.catalogue.cuisines import label_for, words_for
from sofra.catalogue.places import turkiye
from sofra.importing.everyday_hours import opening_hours
from sofra.importing.text import DateCell, number, says_nothing, tidy
from sofra.importing.vocabulary import meanings
from sofra.turkish.letters import fold, name_key

LONGEST_VALUE = 500
NEIGHBOURHOOD_WORD = re.compile(r" (mahalles[iı]|mah|mh)\.?$", re.IGNORECASE)

_ITEM = re.compile(r"[^|,;/·•\[\]\"]+")
_SIGNS = re.compile(r"([₺$€£]{1,4})(?: ?[-–] ?[₺$€£]{1,4})?")
_RATING = re.compile(r"(\S+?)(?: ?/ ?(\d+)(?:[.,]0)?| ?(?:yildiz|stars?|puan|[★⭐]))?")
_UNRATED = frozenset({"new", "yeni", "not rated", "unrated", "puan yok", "yok"})
_EATERY = re.compile(r"(^| )(restaurants?|restoran[ıi]?|cuisine|food)$", re.IGNORECASE)
_KNOWN_CUISINES = frozenset(words_for(()).values())


class OtherScale(ValueError):
    """One such rating puts the whole column in doubt."""


def value(column: str, cell: str, rating_scale: int = 5) -> Any:
    if isinstance(cell, DateCell):
        raise ValueError("was turned into a date by the spreadsheet; format the column as text and type it again")
    text = tidy(cell)
    if len(text) > LONGEST_VALUE:
        raise ValueError(f"is longer than {LONGEST_VALUE} characters")
    if not text or (column not in ("id", "name") and says_nothing(text)):
        return () if column in ("cuisines", "features") else None
    return _rating(text, rating_scale) if column == "rating" else _PARSERS.get(column, str)(text)


def unknown_features(cell: str) -> list[str]:
    return [item for item in _items(tidy(cell)) if not _meaning("features", item)]


@lru_cache(maxsize=4096)
def place(level: str, text: str) -> str:
    """The bare name, with its capitals and Turkish letters put back if it was written without them."""
    name = NEIGHBOURHOOD_WORD.sub("", text)
    is_plain = name.isascii() or name.islower() or name.isupper()
    return (is_plain and turkiye().spelling(level, name)) or name


@lru_cache(maxsize=4096)
def _meaning(kind: str, text: str) -> str | None:
    return meanings(kind).get(name_key(text))


def _items(text: str) -> Iterator[str]:
    """Of a list with any usual separator, or one that Python or JSON printed."""
    items = (item.strip(" '") for item in _ITEM.findall("" if says_nothing(text) else text))
    return (item for item in items if not says_nothing(item))


@lru_cache(maxsize=4096)
def _cuisines(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_cuisine, _items(text)))))


def _cuisine(text: str) -> str:
    """`Seafood restaurant` is `deniz ürünleri`, and `Restaurant` alone says nothing."""
    for words in (text, _EATERY.sub("", text)):
        label = _meaning("cuisines", words) or label_for(words)
        if not words or label in _KNOWN_CUISINES or _meaning("cuisines", label):
            return label
    return label_for(text)


@lru_cache(maxsize=4096)
def _features(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (_meaning("features", item) for item in _items(text)))))


def _price(text: str) -> str | None:
    if signs := _SIGNS.fullmatch(text.replace(" ", "")):
        return PRICES[min(len(signs[1]), len(PRICES)) - 1]
    level = number(text)
    if level == 0:
        return None
    if level is None and not re.search(r"\d", text):
        price = _meaning("price", text)
    else:
        price = meanings("price").get(f"{level:g}") if level else None
    if not price:
        raise ValueError("is no level, such as cheap, average, expensive, orta, ₺₺, or 1 to 4")
    return price


def _rating(text: str, scale: int) -> float | None:
    if fold(text) in _UNRATED:
        return None
    match = _RATING.fullmatch(fold(text))
    rating = number(match[1]) if match else None
    if not match or rating is None or rating < 0:
        raise ValueError(f"is not a number from 0 to {scale}")
    if rating > scale or int(match[2] or scale) != scale:
        raise OtherScale(f"is not on the scale of 0 to {scale}; for another scale, give --rating-scale")
    return rating if scale == 5 else round(rating * 5 / scale, 2)


def _count(most: int, text: str) -> int | None:
    # Spreadsheets write 40 as 40.0, but 1.000 is a thousand to one reader and one to another.
    whole = re.fullmatch(r"(\d+)(?:[.,]00?)?(?: ?(?:kisi|kisilik|dk\.?|dakika|min|minutes))?", fold(text))
    if not whole or int(whole[1]) > most:
        raise ValueError(f"is not a whole number up to {most}")
    return int(whole[1]) or None


def _digits(text: str) -> str:
    """An id or a phone number, which a spreadsheet may have taken for a quantity."""
    if re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+", text):
        raise ValueError("was rounded by the spreadsheet; format the column as text and type it again")
    return re.sub(r"^(\d+)[.,]0$", r"\1", text)


def _answer(text: str) -> bool:
    if not (answer := _meaning("answer", _digits(text.replace("✓", "x")))):
        raise ValueError("is neither yes nor no")
    return answer == "yes"


_PARSERS: dict[str, Callable[[str], object]] = {
    "id": _digits,
    "phone": _digits,
    **{level: partial(place, level) for level in ("city", "district", "neighbourhood")},
    "cuisines": _cuisines,
    "features": _features,
    "price": _price,
    "opening_hours": opening_hours,
    "seats": partial(_count, 10_000),
    "stay_minutes": partial(_count, 24 * 60),
    **dict.fromkeys(["closed", *meanings("features").values()], _answer),
}
