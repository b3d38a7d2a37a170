"""What the training sentences of one type of act attest: when each word is used, and which words go together."""

from collections.abc import Iterator, Sequence, Set
from functools import cached_property
from itertools import pairwise

import msgspec
import numpy as np
from numpy.typing import NDArray

from nlg_server.text.scheme import Shape
from nlg_server.vocabulary import END, START, flatten

STRANGE_ENDING = 2  # An ending that a word never had, or no keyword, weighs as much as this many unusual words.


class Usage(msgspec.Struct, frozen=True, dict=True):
    """Words are ids of the sentence vocabulary."""

    words: list[int]
    needing: dict[str, list[int]] = {}  # By a trait of the act, the words that are never used without it,
    shunning: dict[str, list[int]] = {}  # and those that are never used with it.
    after_slot: dict[str, list[int]] = {}  # By slot, the words that never come before its placeholder.
    followers: list[tuple[tuple[int, ...], list[int]]] = []  # Two to four words, with what usually comes next.
    single: set[int] = set()  # The words that no sentence has twice.
    endings: set[tuple[int, int]] = set()  # Each word with the last word of its sentence.
    stops: set[int] = set()  # The marks that end a sentence, where a reply has several.
    frames: set[tuple[int, int]] = set()  # The first and the last word of each.
    keywords: set[int] = set()  # A few telling words, of which every sentence has one: "tek", "sadece".

    def unfit_words(self, shape: Shape, vocabulary_size: int) -> NDArray[np.bool_]:
        """Those of other types of act, like "tek" in a list, or of other slots, like "örneğin" with no total."""
        traits = traits_of(shape)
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
        is_pointless = bool(self.keywords) and self.keywords.isdisjoint(ids)
        ends_well = self.endings.issuperset(endings_of(ids)) and self.frames.issuperset(frames_of(ids, self.stops))
        return unusual + STRANGE_ENDING * (is_pointless or not ends_well)

    @cached_property
    def _by_context(self) -> dict[tuple[int, ...], list[int]]:
        return dict(self.followers)


def traits_of(shape: Shape) -> set[str]:
    """Each field of the act, alone and with each of its words."""
    return {trait for field, words in flatten(shape) for word in words for trait in (field, f"{field} {word}")}


def endings_of(ids: Sequence[int]) -> Iterator[tuple[int, int]]:
    ending = ids[-2] if len(ids) > 1 else END  # The very last token is a punctuation mark.
    return ((word, ending) for word in ids)


def frames_of(ids: Sequence[int], stops: Set[int]) -> Iterator[tuple[int, int]]:
    """Of each sentence but the last. One that opens with its verb may end without one, and no other may."""
    ends = [at for at, word in enumerate(ids[:-1]) if word in stops]
    return ((ids[before + 1], ids[end - 1]) for before, end in pairwise([-1, *ends]))
