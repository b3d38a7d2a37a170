"""Takes out of a message what could tell who wrote it."""

import re
import unicodedata

from sofra.turkish.codes import find_code
from sofra.turkish.grammar.numerals import join_numerals
from sofra.turkish.grammar.tokens import NUMERIC, tokenize

MASK = "#"
FEWEST_TELLING_DIGITS = 5  # `Sekiz otuzda iki kişi` has four, and is worth keeping.

_DOT = r" (?:nokta|(?:alt )?tire|alt [çc]izgi) "
_EMAIL = re.compile(
    rf"(?<!\S)(?:\S+{_DOT}){{0,4}}[^\s@]+"
    rf"(?: ?@ ?\S+| (?:et|at|kuyruklu a) \S+(?=\.\w|{_DOT}| com\b)\S*)(?:{_DOT}\w+| com\b)*",
    re.IGNORECASE,
)
_NAME_AFTER = re.compile(r"\b((?:soy)?ad[ıi]m|(?:soy)?ismim|ad soyad):?(?: (?!soy)\w+){1,3}", re.IGNORECASE)
_NAME_BEFORE = re.compile(r"\b(?:\w+ ){1,2}(?=ad[ıi]na\b|ismine\b)", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")
_MASKS = re.compile(rf"\+?{MASK}(?:[ ()./:,-]*{MASK})*")


def masked(message: str) -> str:
    """One printable line, with a mask for each number, e-mail address, booking code and name that is told as one."""
    words = ("".join(filter(str.isprintable, word)) for word in unicodedata.normalize("NFKC", message).split())
    text = _EMAIL.sub(MASK, " ".join(filter(None, words)))
    while code := find_code(text, is_expected=False):
        text = text[: code[1]] + MASK + text[code[2] :]
    text = _DIGITS.sub(MASK, _without_dictated_digits(text))
    text = _NAME_BEFORE.sub(f"{MASK} ", _NAME_AFTER.sub(rf"\1 {MASK}", text))
    return _MASKS.sub(MASK, text)


def _without_dictated_digits(text: str) -> str:
    """All or none, since a dictated number may be broken by any word, or be too garbled to read as a phone's."""
    numbers = [token for token in join_numerals(tokenize(text)) if token.kind in NUMERIC]
    if sum(len(number.text) for number in numbers if not number.is_article) >= FEWEST_TELLING_DIGITS:
        for number in reversed(numbers):
            text = text[: number.start] + MASK + text[number.stem_end :]
    return text
