"""A table of names that finds them as people type them: with suffixes, joined or split, or misspelt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sofra.turkish.bases import bases
from sofra.turkish.letters import name_key

LONGEST_NAME = 8  # In words.


class Correction(NamedTuple):
    """Sorts best first."""

    typos: int
    shortness: int
    key: str
    word: str  # The key, with the suffixes that were typed.


class Names:
    """Maps written names to what they stand for. Queries are folded words."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self._meanings: dict[str, dict[str, None]] = defaultdict(dict)
        for written, meaning in entries:
            if key := name_key(written):
                self._meanings[key][meaning] = None
        # A typo seldom hits the first letter, so a search for one reads only a sliver of the table.
        self._alike: dict[tuple[str, int], list[str]] = defaultdict(list)
        for key in self._meanings:
            self._alike[key[0], len(key)].append(key)

    def exact(self, words: Sequence[str]) -> list[str]:
        """What the words name; the last one may carry suffixes."""
        for key in _keys(words):
            if key in self._meanings:
                return list(self._meanings[key])
        return []

    def has(self, word: str) -> bool:
        return any(key in self._meanings for key in bases(word))

    def every(self, word: str) -> set[str]:
        """What the word names under any reading of its ending."""
        return {meaning for key in bases(word) for meaning in self._meanings.get(key, ())}

    def close(self, words: Sequence[str]) -> list[str]:
        """What the words name once their typos are mended."""
        nearest = self.nearest(words, shortest=4)
        return list(self._meanings[nearest.key]) if nearest else []

    def nearest(self, words: Sequence[str], shortest: int = 5) -> Correction | None:
        """The name that is the fewest typos away: one is allowed from `shortest` letters on, two from thirteen."""
        matches, typed = [], "".join(words)
        for key in _keys(words):
            if typos := (len(key) >= shortest) + (len(key) >= 13):
                lengths = range(len(key) - typos, len(key) + typos + 1)
                alike = [other for length in lengths for other in self._alike.get((key[0], length), ())]
                if match := process.extractOne(key, alike, scorer=OSA.distance, score_cutoff=typos):
                    matches.append(Correction(match[1], -len(match[0]), match[0], match[0] + typed[len(key) :]))
        return min(matches, default=None)

    def spans(self, words: Sequence[str]) -> Iterator[range]:
        """Where names stand in a sentence, each as long as it can be. No name runs across an empty word."""
        start = 0
        while start < len(words):
            length, head = 0, ""
            for count, word in enumerate(words[start : start + LONGEST_NAME], 1):
                if not word:
                    break
                if any(head + base in self._meanings for base in bases(word)):
                    length = count
                head += word
            if length:
                yield range(start, start + length)
            start += length or 1


def _keys(words: Sequence[str]) -> list[str]:
    head = "".join(words[:-1])
    return [head + base for base in bases(words[-1])] if words else []
