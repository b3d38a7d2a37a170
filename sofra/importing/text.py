"""A cell's text, before it is given a meaning."""

import re
import unicodedata

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?")
_NOTHING = frozenset(
    {
        "",
        "-",
        "--",
        "–",
        "—",
        "?",
        "[]",
        "n/a",
        "na",
        "nan",
        "null",
        "none",
        "\\n",
        "#n/a",
        "#yok",
        "unknown",
        "bilinmiyor",
    }
)


class DateCell(str):
    """A cell that a spreadsheet holds as a date, so that what was typed into it is lost."""


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def says_nothing(text: str) -> bool:
    return text.lower() in _NOTHING


def number(text: str) -> float | None:
    """With a decimal point or comma."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
