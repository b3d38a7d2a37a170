"""Splits a folded word into the known stems and the ending that it is made of."""

from functools import cache, lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from sofra.turkish.letters import fold
from sofra.turkish.lexicon import sections

LONGEST_WORD = 80  # A whole phone number in words, with no space.
_LONGEST_STEM = 20


class Stem(NamedTuple):
    kind: str
    value: int
    mark: str  # See words/details.txt.


class Piece(NamedTuple):
    kind: str
    value: int
    form: str
    text: str


@cache
def _entries() -> list[tuple[list[str], Stem]]:
    found = []
    for kind, entries in sections("details").items():
        for spellings, _, value in (entry.partition("=") for entry in entries):
            for spelling in fold(spellings).split(","):
                words = spelling.rstrip(".*~")
                found.append((words.split("_"), Stem(kind, int(value or 0), spelling[len(words) :])))
    return found


@cache
def _stems() -> dict[str, Stem]:
    return {"".join(words): stem for words, stem in _entries()}


@cache
def _mistyped_stems() -> dict[str, Stem]:
    return {slip: stem for word, stem in _stems().items() if stem.mark == "~" for slip in _slips(word)}


def _slips(word: str) -> set[str]:
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    swapped = {head + tail[1::-1] + tail[2:] for head, tail in cuts}
    letters = ("", *ascii_lowercase)
    return swapped | {head + letter + tail[lost:] for head, tail in cuts for letter in letters for lost in (0, 1)}


@cache
def phrases() -> dict[str, set[str]]:
    """The phrases, by the word or words that open them; all without spaces."""
    found: dict[str, set[str]] = {}
    for words, _ in _entries():
        for count in range(1, len(words)):
            found.setdefault("".join(words[:count]), set()).add("".join(words))
    return found


@cache
def _endings() -> dict[str, str]:
    return {ending: form for form, endings in sections("endings").items() for ending in endings}


def form_of(ending: str, stem: str = "") -> str | None:
    """The form that an ending makes. With no stem, as after digits, any ending fits."""
    if not ending:
        return "bare"
    marks = ("", "+", "-") if not stem else ("", "+") if stem[-1] in "aeiou" else ("", "-")
    return next((_endings()[mark + ending] for mark in marks if mark + ending in _endings()), None)


@lru_cache(maxsize=20_000)
def pieces(word: str) -> tuple[Piece, ...]:
    """`yarinaksamki` is `yarin` and `aksam` with `ki`; an unknown word has no pieces."""
    return _split(word, _stems()) or _split(word, _mistyped_stems())


def _split(word: str, stems: dict[str, Stem]) -> tuple[Piece, ...]:
    for cut in range(min(len(word), _LONGEST_STEM), 0, -1):
        text, rest = word[:cut], word[cut:]
        stem = stems.get(text)
        if stem is None or (rest and stem.mark == "."):
            continue
        if form := "bare" if stem.mark == "*" else form_of(rest, text):
            return (Piece(stem.kind, stem.value, form, text),)
        if (len(rest) > 2 or rest in ("uc", "on")) and (others := pieces(rest)):
            return (Piece(stem.kind, stem.value, "bare", text), *others)
    return ()
