"""Turkish casing, and the plain form under which differently typed words compare equal."""

import re
import unicodedata

APOSTROPHES = "'’‘`´ʼ"

_NOT_A_WORD = re.compile(r"[\W_]+")
_MARKS = re.compile(f"[\u0300-\u036f{APOSTROPHES}]")
_AFTER_APOSTROPHE = re.compile(rf"[{APOSTROPHES}]\w+$")


def lower(text: str) -> str:
    return text.replace("İ", "i").replace("I", "ı").lower()


def upper(text: str) -> str:
    return text.replace("i", "İ").upper()


def capitalize(text: str) -> str:
    """The text with a capital first letter; the rest is left alone."""
    return upper(text[:1]) + text[1:]


def without_suffix(name: str) -> str:
    """A name less the suffix that an apostrophe sets off."""
    return _AFTER_APOSTROPHE.sub("", name)


def fold(text: str) -> str:
    """Lower case without diacritics or apostrophes: `KADIKÖY'DE` and `kadikoyde` fold alike."""
    # Apostrophes go first, since NFKD turns an acute accent into a space.
    return _MARKS.sub("", unicodedata.normalize("NFKD", _MARKS.sub("", text))).lower().replace("ı", "i")


def folded_words(text: str) -> list[str]:
    return _NOT_A_WORD.sub(" ", fold(text)).split()


def name_key(text: str) -> str:
    """A name's identity, whatever its case, diacritics, spacing and punctuation."""
    return _NOT_A_WORD.sub("", fold(text))
