"""What the training sentences of one type of act attest: when each word is used, and which words go together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

import msgspec
import numpy as np
from numpy.typing import NDArray

from nlg_server.text.scheme import Shape
from nlg_server.text.tokens import read_placeholder
from nlg_server.vocabulary import END, START, UNK, Vocabulary, flatten

# From this many sentences on, a network's grammar needs no help, and these rules would only forbid new combinations.
FLUENT = 5000
MIN_USES = 5  # A word is bound to a trait of the act if at least this many uses all agree,
CHANCE = 1e-3  # and that is no more likely than this to be chance.
MIN_RUN = 8  # An order of words is fixed if it held in all of at least this many sentences.
COMMON = 4  # After this many uses a trigram may follow any word.
STRANGE_ENDING = 2  # It weighs as much as this many unusual words.

Sentences = Sequence[tuple[Shape, Sequence[int]]]


class Usage(msgspec.Struct, frozen=True, dict=True):
    """Words are ids of the sentence vocabulary."""

    words: list[int]
    needing: dict[str, list[int]] = {}  # By a trait of the act, the words that are never used without it,
    shunning: dict[str, list[int]] = {}  # and those that are never used with it.
    after_slot: dict[str, list[int]] = {}  # By slot, the words that never come before its placeholder.
    followers: list[tuple[tuple[int, ...], list[int]]] = []  # Two to four words, with what usually comes next.
    single: set[int] = set()  # The words that no sentence has twice.
    endings: set[tuple[int, int]] = set()  # Each word with the last word of its sentence.

    def unfit_words(self, shape: Shape, vocabulary_size: int) -> NDArray[np.bool_]:
        """Those of other types of act, like "tek" in a list, or of other slots, like "örneğin" with no total."""
        traits = _traits(shape)
        unfit = np.ones(vocabulary_size, dtype=bool)
        unfit[self.words] = False
        unfit[[word for trait, words in self.needing.items() if trait not in traits for word in words]] = True
        unfit[[word for trait in traits for word in self.shunning.get(trait, ())]] = True
        return unfit

    def usual_words(self, written: Sequence[int]) -> list[int]:
        """The words that people write after these, judged by the longest context that is known."""
        known, context = self._by_context, (START, START, START, START, *written)[-4:]
        words = known.get(context) or known.get(context[1:]) or known.get(context[2:], [])
        return [word for word in words if word not in written or word not in self.single]

    def novelty(self, ids: Sequence[int]) -> int:
        """How much of the sentence nobody wrote. Broken grammar nearly always has an unusual word.

        N-grams are too short to see that a word calls for a certain ending, as "başka" does for "yok".
        """
        if not self.followers:
            return 0
        unusual = sum(word not in self.usual_words(ids[:at]) for at, word in enumerate((*ids, END)))
        return unusual + STRANGE_ENDING * (not self.endings.issuperset(_endings(ids)))

    @cached_property
    def _by_context(self) -> dict[tuple[int, ...], list[int]]:
        return dict(self.followers)


def usage_by_type(sentences: Sentences, vocabulary: Vocabulary) -> dict[str, Usage]:
    by_type = defaultdict(list)
    for shape, ids in sentences:
        by_type[shape.type].append((shape, ids))
    return {act_type: _usage(group, vocabulary) for act_type, group in by_type.items()}


def _usage(sentences: Sentences, vocabulary: Vocabulary) -> Usage:
    words = sorted({word for _, ids in sentences for word in (*ids, END)} - {UNK})
    if len(sentences) >= FLUENT:
        return Usage(words)
    endings = {pair for _, ids in sentences for pair in _endings(ids)}
    return Usage(
        words,
        *_bound_words(sentences),
        _words_after_slots(sentences, vocabulary),
        _followers(sentences),
        _single(sentences),
        endings,
    )


def _bound_words(sentences: Sentences) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
    """By trait, the words that are used only with it, and those that are never."""
    having: Counter[str] = Counter()
    uses: Counter[int] = Counter()
    together: dict[str, Counter[int]] = defaultdict(Counter)
    for shape, ids in sentences:
        uses.update(words := set(ids))
        for trait in _traits(shape):
            having[trait] += 1
            together[trait].update(words)
    needing, shunning = {}, {}
    for trait, count in having.items():
        share = count / len(sentences)
        known = sorted((word, used, together[trait][word]) for word, used in uses.items() if used >= MIN_USES)
        needing[trait] = [word for word, used, both in known if both == used and share**used <= CHANCE]
        shunning[trait] = [word for word, used, both in known if both == 0 and (1 - share) ** used <= CHANCE]
    return needing, shunning


def _followers(sentences: Sentences) -> list[tuple[tuple[int, ...], list[int]]]:
    after: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
    for _, ids in sentences:
        for *before, word in _grams(ids):
            for length in (2, 3, 4):
                after[tuple(before[-length:])][word] += 1
    followers: list[tuple[tuple[int, ...], list[int]]] = []
    for context, words in sorted(after.items()):
        common = {word for word, uses in after[context[-2:]].items() if uses >= COMMON}
        if len(context) == 2:
            followers.append((context, sorted(common)))
        elif words.total() >= COMMON * len(words):
            # So many uses with so few outcomes have shown them all.
            followers.append((context, sorted(words)))
        elif len(context) == 3:
            followers.append((context, sorted(common | words.keys())))
    return [(context, words) for context, words in followers if words]


def _single(sentences: Sentences) -> set[int]:
    uses = Counter(word for _, ids in sentences for word in set(ids))
    repeated = {word for _, ids in sentences for word, count in Counter(ids).items() if count > 1}
    return {word for word, count in uses.items() if count >= MIN_RUN} - repeated


def _words_after_slots(sentences: Sentences, vocabulary: Vocabulary) -> dict[str, list[int]]:
    """A beam that writes such a word too early can never quote the slot, yet it crowds out those that can."""
    after: Counter[tuple[str, int]] = Counter()
    before: set[tuple[str, int]] = set()
    for _, ids in sentences:
        for at, word in enumerate(vocabulary.decode(ids)):
            if found := read_placeholder(word):
                before.update((found[0], earlier) for earlier in ids[: at + 1])
                after.update((found[0], later) for later in set(ids[at + 1 :]))
    after_slot = defaultdict(list)
    for (slot, later), count in sorted(after.items()):
        if count >= MIN_RUN and (slot, later) not in before:
            after_slot[slot].append(later)
    return dict(after_slot)


def _traits(shape: Shape) -> set[str]:
    return {trait for field, words in flatten(shape) for word in words for trait in (field, f"{field} {word}")}


def _grams(ids: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Each word, and the end, with the four words before it."""
    padded = (START, START, START, START, *ids, END)
    return (padded[at : at + 5] for at in range(len(ids) + 1))


def _endings(ids: Sequence[int]) -> Iterator[tuple[int, int]]:
    ending = ids[-2] if len(ids) > 1 else END  # The very last token is a punctuation mark.
    return ((word, ending) for word in ids)
