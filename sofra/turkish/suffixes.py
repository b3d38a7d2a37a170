"""Suffixes on proper names: `Beyoğlu'nda`, `Durak 34'e`, `Blue Plate'te`."""

import re
from typing import NamedTuple

from sofra.turkish.ending import HIGH_VOWEL, LOW_VOWEL
from sofra.turkish.letters import APOSTROPHES, fold
from sofra.turkish.reading import ending_of


class Shape(NamedTuple):
    """A suffix in the grammarians' notation: A is a or e, I is ı, i, u or ü, D is d or t."""

    after_consonant: str
    after_vowel: str
    after_possessive: str


SHAPES = {
    "loc": Shape("DA", "dA", "ndA"),
    "dat": Shape("A", "yA", "nA"),
    "abl": Shape("DAn", "dAn", "ndAn"),
    "gen": Shape("In", "nIn", "nIn"),
    "acc": Shape("I", "yI", "nI"),
    "ins": Shape("lA", "ylA", "ylA"),
    "ki": Shape("DAki", "dAki", "ndAki"),
    "too": Shape("dA", "dA", "dA"),
    "question": Shape("mI", "mI", "mI"),
    "copula": Shape("DIr", "dIr", "dIr"),
    "while": Shape("ken", "yken", "yken"),
}
CASES = ("loc", "dat", "abl", "gen", "acc", "ins")
FORMS = tuple(SHAPES)
CLITICS = ("too", "question")

_ARCHIPHONEMES = str.maketrans("aeiudt", "AAIIDD")
_EDGES = f"{APOSTROPHES} \t\r\n"
_OWN_APOSTROPHE = re.compile(f"(?<=s)[{APOSTROPHES}]$", re.IGNORECASE)


def inflect(name: str, case: str, pronunciation: str | None = None) -> str:
    """The name in one of `CASES`. `pronunciation` is the name as it sounds, in Turkish spelling."""
    if case not in CASES:
        raise ValueError(f"unknown case {case!r}; expected one of {', '.join(CASES)}")
    return attach(name, case, pronunciation)


def attach(name: str, form: str, pronunciation: str | None = None) -> str:
    """The name joined to its suffix: by an apostrophe, or by a space for the clitics."""
    added = suffix(name, form, pronunciation)
    name = name.strip()
    if form in CLITICS:
        return f"{name} {added}"
    # The apostrophe of "Brothers'" serves the suffix too.
    return name + added if _OWN_APOSTROPHE.search(name) else f"{name}'{added}"


def suffix(name: str, form: str, pronunciation: str | None = None) -> str:
    """The bare suffix that the name takes for one of `FORMS`."""
    if form not in SHAPES:
        raise ValueError(f"unknown form {form!r}; expected one of {', '.join(FORMS)}")
    if not name.strip():
        raise ValueError("an empty name takes no suffix")
    ending = ending_of(name, pronunciation)
    shape = SHAPES[form]
    if ending.possessive:
        pattern = shape.after_possessive
    else:
        pattern = shape.after_vowel if ending.open else shape.after_consonant
    return (
        pattern.replace("A", LOW_VOWEL[ending.vowel])
        .replace("I", HIGH_VOWEL[ending.vowel])
        .replace("D", "t" if ending.voiceless else "d")
    )


def _skeleton(text: str) -> str:
    return fold(text).translate(_ARCHIPHONEMES)


# Apart from its name, the clitic "de" cannot be told from the locative.
_FORM_OF = {_skeleton(pattern): form for form, shape in SHAPES.items() if form != "too" for pattern in shape}
_FORM_OF[_skeleton("iken")] = "while"


def read_suffix(text: str) -> str | None:
    """The form that a written suffix stands for, whatever its harmony or diacritics. `de` reads as `loc`."""
    return _FORM_OF.get(_skeleton(text.strip(_EDGES)))
