"""The word lists in `words/`, each read on first use."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from sofra.turkish.letters import fold

WORDS = Path(__file__).with_name("words")


@cache
def sections(file: str) -> dict[str, list[str]]:
    """The words of a list, by the `[heading]` they stand under."""
    found: dict[str, list[str]] = {}
    words: list[str] = []
    for line in (WORDS / f"{file}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            words = found.setdefault(line.strip("[]"), [])
        elif not line.startswith("#"):
            words += line.split()
    return found


@cache
def written_sounds() -> dict[str, str]:
    """Folded word to sound, for the words that someone chose."""
    return _sounds(entry for name, words in sections("sounds").items() if name != "after english" for entry in words)


@cache
def sounds_after_english() -> dict[str, str]:
    return _sounds(sections("sounds")["after english"])


def _sounds(entries: Iterable[str]) -> dict[str, str]:
    return {fold(word): sound or word for word, _, sound in (entry.partition("=") for entry in entries)}


@cache
def derived_sounds() -> dict[str, str]:
    """English word to last syllable, where the spelling rules would get it wrong."""
    return {word: sound for sound, words in sections("derived_sounds").items() for word in words}


@cache
def front_loans() -> frozenset[str]:
    loans = sections("loans")
    return frozenset(loans["front"] + sections("derived_turkish")["front"]) - frozenset(loans["back"])


@cache
def plain_words() -> frozenset[str]:
    """Words and first names that only look possessive: Martı, or Hayri beside hayrı."""
    return frozenset(sections("derived_turkish")["plain"])


@cache
def derived_possessives() -> dict[str, str]:
    """A possessive to its true spelling, which it may have been typed without."""
    words = sections("derived_turkish")["possessive"]
    plain = " ".join(words).translate(_PLAIN_LETTERS).split()
    return dict(zip(plain + words, words + words, strict=True))


# Quicker than `fold` over a whole list, and the same on lower-case Turkish.
_PLAIN_LETTERS = str.maketrans("çğıöşü", "cgiosu")
