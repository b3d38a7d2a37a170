"""What the models see of a word: its plain form, its stem, its shape and the names that it is part of."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sofra.catalogue.gazetteer import Gazetteer
from sofra.catalogue.names import Names
from sofra.turkish.bases import bases
from sofra.turkish.letters import APOSTROPHES, name_key

WORDS = "words"  # The key of a message's words, one for each token.
_STEM_LETTERS = range(8, 3, -1)


class Word(NamedTuple):
    plain: str  # Folded, with its typo mended if it had one.
    stem: str
    shape: str
    tags: Sequence[str]


class Reader:
    """Reads words with a table of stems that zeyrek made in training, so that no turn waits for zeyrek."""

    def __init__(self, stems: Mapping[str, str]) -> None:
        self._stems = stems
        self._roots = set(stems.values())
        self._vocabulary = Names((word, word) for word in stems)
        self._nearest = lru_cache(maxsize=10_000)(lambda word: self._vocabulary.nearest([word]))

    def read(self, texts: Sequence[str], gazetteer: Gazetteer) -> list[Word]:
        typed = [name_key(text) for text in texts]
        tags = gazetteer.tags(typed)
        mended = [word if own else self._mended(word, gazetteer) for word, own in zip(typed, tags, strict=True)]
        if mended != typed:
            tags = gazetteer.tags(mended)
        return [
            Word(word or text, self.stem(word) or text, _shape(text), own if word == before else [*own, "mended"])
            for text, before, word, own in zip(texts, typed, mended, tags, strict=True)
        ]

    def _mended(self, word: str, gazetteer: Gazetteer) -> str:
        if not word.isalpha() or any(base in self._stems for base in bases(word) if len(base) > 3 or base == word):
            return word
        corrections = [correction for correction in (self._nearest(word), gazetteer.nearest(word)) if correction]
        return min(corrections).word if corrections else word

    def stem(self, word: str) -> str:
        if word[:1].isdigit():
            return "0" * min(len(re.sub(r"\D", "", word)), 3)
        if word in self._stems:
            return self._stems[word]
        return next((word[:length] for length in _STEM_LETTERS if word[:length] in self._roots), word[:5])


def _shape(text: str) -> str:
    case = "digit" if text[0].isdigit() else "title" if text[0].isupper() and not text.isupper() else "plain"
    return case + "'" * any(mark in text for mark in APOSTROPHES)
