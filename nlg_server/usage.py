"""What the training sentences of one type of act attest: when each word is used, and which words go together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import msgspec
import numpy as np
from numpy.typing import NDArray

from nlg_server.text.scheme import Shape
from nlg_server.vocabulary import END, START, UNK

MIN_USES = 5  # A word needs a trait of the act if it had it in all of at least this many uses,
CHANCE = 1e-3  # and that is no more likely than this to be chance.
COMMON = 4  # After this many uses a trigram may follow any word.
STRANGE_ENDING = 2  # It weighs as much as this many new n-grams.

Sentences = Sequence[tuple[Shape, Sequence[int]]]


class Usage(msgspec.Struct, frozen=True):
    """Words are ids of the sentence vocabulary."""

    words: list[int]
    needing: dict[str, list[int]]  # By a trait of the act, the words that are never used without it.
    ngrams: set[tuple[int, ...]]  # The common trigrams, and the four-grams that end in a rare one.
    endings: set[tuple[int, int]]  # Each word with the last word of its sentence.

    def unfit_words(self, shape: Shape, vocabulary_size: int) -> NDArray[np.bool_]:
        """Those of other types of act, like "tek" in a list, or of other slots, like "örneğin" with no total."""
        traits = _traits(shape)
        unfit = np.ones(vocabulary_size, dtype=bool)
        unfit[self.words] = False
        unfit[[word for trait, words in self.needing.items() if trait not in traits for word in words]] = True
        return unfit

    def novelty(self, ids: Sequence[int]) -> int:
        """How much of the sentence nobody wrote. Broken grammar nearly always has a new n-gram.

        N-grams are too short to see that a word calls for a certain ending, as "başka" does for "yok".
        """
        new = sum(gram[1:] not in self.ngrams and gram not in self.ngrams for gram in _fourgrams(ids))
        return new + STRANGE_ENDING * (not self.endings.issuperset(_endings(ids)))


def usage_by_type(sentences: Sentences) -> dict[str, Usage]:
    by_type = defaultdict(list)
    for shape, ids in sentences:
        by_type[shape.type].append((shape, ids))
    return {act_type: _usage(group) for act_type, group in by_type.items()}


def _usage(sentences: Sentences) -> Usage:
    fourgrams = [gram for _, ids in sentences for gram in _fourgrams(ids)]
    uses = Counter(gram[1:] for gram in fourgrams)
    return Usage(
        words=sorted({gram[-1] for gram in fourgrams} - {UNK}),
        needing=_needing(sentences),
        ngrams={gram[1:] if uses[gram[1:]] >= COMMON else gram for gram in fourgrams},
        endings={pair for _, ids in sentences for pair in _endings(ids)},
    )


def _needing(sentences: Sentences) -> dict[str, list[int]]:
    having: Counter[str] = Counter()
    uses: Counter[int] = Counter()
    always: dict[int, set[str]] = {}
    for shape, ids in sentences:
        having.update(traits := _traits(shape))
        uses.update(set(ids))
        always |= {word: always.get(word, traits) & traits for word in ids}
    needing = defaultdict(list)
    for word, traits in sorted(always.items()):
        for trait in traits:
            if uses[word] >= MIN_USES and (having[trait] / len(sentences)) ** uses[word] <= CHANCE:
                needing[trait].append(word)
    return dict(needing)


def _traits(shape: Shape) -> set[str]:
    return {trait for field, words in shape.fields for word in words for trait in (field, f"{field} {word}")}


def _fourgrams(ids: Sequence[int]) -> Iterator[tuple[int, ...]]:
    padded = (START, START, START, *ids, END)
    return zip(padded, padded[1:], padded[2:], padded[3:], strict=False)


def _endings(ids: Sequence[int]) -> Iterator[tuple[int, int]]:
    ending = ids[-2] if len(ids) > 1 else END  # The very last token is a punctuation mark.
    return ((word, ending) for word in ids)
