"""What the training sentences of one type of act attest: when each word is used, and which words go together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

import msgspec
import numpy as np
from numpy.typing import NDArray

from nlg_server.text.scheme import Shape
from nlg_server.text.tokens import read_placeholder
from nlg_server.vocabulary import END, START, UNK, Ids, Vocabulary

MIN_USES = 5  # A word needs a trait of the act if it had it in all of at least this many uses,
CHANCE = 1e-3  # and that is no more likely than this to be chance.
MIN_FOLLOWED = 10  # A word follows a slot if it did in all of at least this many sentences.
COMMON = 4  # After this many uses a trigram may follow any word.
STRANGE_ENDING = 2  # It weighs as much as this many new n-grams.

_NO_WORDS = np.zeros(0, dtype=np.int64)

Sentences = Sequence[tuple[Shape, Sequence[int]]]


class Usage(msgspec.Struct, frozen=True, dict=True):
    """Words are ids of the sentence vocabulary."""

    words: list[int]
    needing: dict[str, list[int]]  # By a trait of the act, the words that are never used without it.
    following: dict[str, list[int]]  # By slot, the words that never come before its placeholder.
    ngrams: set[tuple[int, ...]]  # The common trigrams, and the four-grams that end in a rare one.
    endings: set[tuple[int, int]]  # Each word with the last word of its sentence.

    def unfit_words(self, shape: Shape, vocabulary_size: int) -> NDArray[np.bool_]:
        """Those of other types of act, like "tek" in a list, or of other slots, like "örneğin" with no total."""
        traits = _traits(shape)
        unfit = np.ones(vocabulary_size, dtype=bool)
        unfit[self.words] = False
        unfit[[word for trait, words in self.needing.items() if trait not in traits for word in words]] = True
        return unfit

    def usual_words(self, written: tuple[int, ...]) -> Ids:
        """The words that would add no new n-gram to those written."""
        context = (START, START, *written)[-3:]
        return self._usual.get(context, self._usual.get(context[1:], _NO_WORDS))

    @cached_property
    def _usual(self) -> dict[tuple[int, ...], Ids]:
        words = defaultdict(list)
        for gram in self.ngrams:
            words[gram[:-1]].append(gram[-1])
        return {
            context: np.array(own + (words.get(context[1:], []) if len(context) == 3 else []))
            for context, own in words.items()
        }

    def novelty(self, ids: Sequence[int]) -> int:
        """How much of the sentence nobody wrote. Broken grammar nearly always has a new n-gram.

        N-grams are too short to see that a word calls for a certain ending, as "başka" does for "yok".
        """
        new = sum(gram[1:] not in self.ngrams and gram not in self.ngrams for gram in _fourgrams(ids))
        return new + STRANGE_ENDING * (not self.endings.issuperset(_endings(ids)))


def usage_by_type(sentences: Sentences, vocabulary: Vocabulary) -> dict[str, Usage]:
    by_type = defaultdict(list)
    for shape, ids in sentences:
        by_type[shape.type].append((shape, ids))
    return {act_type: _usage(group, vocabulary) for act_type, group in by_type.items()}


def _usage(sentences: Sentences, vocabulary: Vocabulary) -> Usage:
    fourgrams = [gram for _, ids in sentences for gram in _fourgrams(ids)]
    uses = Counter(gram[1:] for gram in fourgrams)
    return Usage(
        words=sorted({gram[-1] for gram in fourgrams} - {UNK}),
        needing=_needing(sentences),
        following=_following(sentences, vocabulary),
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


def _following(sentences: Sentences, vocabulary: Vocabulary) -> dict[str, list[int]]:
    """A beam that writes such a word too early can never quote the slot, yet it crowds out those that can."""
    after: Counter[tuple[str, int]] = Counter()
    before: set[tuple[str, int]] = set()
    for _, ids in sentences:
        for at, word in enumerate(vocabulary.decode(ids)):
            if found := read_placeholder(word):
                before.update((found[0], earlier) for earlier in ids[: at + 1])
                after.update((found[0], later) for later in set(ids[at + 1 :]))
    following = defaultdict(list)
    for (slot, later), count in sorted(after.items()):
        if count >= MIN_FOLLOWED and (slot, later) not in before:
            following[slot].append(later)
    return dict(following)


def _traits(shape: Shape) -> set[str]:
    return {trait for field, words in shape.fields for word in words for trait in (field, f"{field} {word}")}


def _fourgrams(ids: Sequence[int]) -> Iterator[tuple[int, ...]]:
    padded = (START, START, START, *ids, END)
    return zip(padded, padded[1:], padded[2:], padded[3:], strict=False)


def _endings(ids: Sequence[int]) -> Iterator[tuple[int, int]]:
    ending = ids[-2] if len(ids) > 1 else END  # The very last token is a punctuation mark.
    return ((word, ending) for word in ids)
