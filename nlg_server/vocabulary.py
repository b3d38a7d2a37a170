"""Words and fields as numbers."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace
from functools import cached_property

import msgspec
import numpy as np
from numpy.typing import NDArray

from nlg_server.text.scheme import Shape
from nlg_server.text.tokens import UNKNOWN, Tokens

Ids = NDArray[np.int64]

SPECIALS = ("<pad>", UNKNOWN, "<s>", "</s>")
PAD, UNK, START, END = range(len(SPECIALS))
TYPE_FIELD, EQUAL_FIELD = "<type>", "<equal>"
MAX_POSITION = 30  # Later words of a value share one position, as in Liu et al.
MAX_ACT_WORDS = 200


class Vocabulary(msgspec.Struct, frozen=True, dict=True):
    words: Tokens

    @classmethod
    def of(cls, sentences: Iterable[Iterable[str]], min_count: int = 1) -> "Vocabulary":
        counts = Counter(word for sentence in sentences for word in sentence if word not in SPECIALS)
        return cls((*SPECIALS, *sorted(word for word, count in counts.items() if count >= min_count)))

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}

    def __len__(self) -> int:
        return len(self.words)

    def encode(self, words: Iterable[str]) -> list[int]:
        return [self.ids.get(word, UNK) for word in words]

    def decode(self, ids: Iterable[int]) -> Tokens:
        return tuple(self.words[index] for index in ids)


class Vocabularies(msgspec.Struct, frozen=True):
    act: Vocabulary
    fields: Vocabulary
    plan: Vocabulary  # TSDG's content words.
    sentence: Vocabulary

    def without_unknown(self, shape: Shape, slots: Container[str]) -> Shape:
        """With only the known words of these slots. Free text would make every shape new, and large to keep."""
        fields = []
        for field, words in shape.fields:
            if field in slots:
                words = self.act.decode(word for word in self.act.encode(words) if word != UNK)[:MAX_ACT_WORDS]
            fields += [(field, words)] if words else []
        return replace(shape, fields=tuple(fields))

    def encode_act(self, shape: Shape) -> Ids:  # (words, 4): word, field, position from the start and from the end
        """A word that training never saw tells the network nothing, and is left out."""
        rows = []
        for field, words in flatten(shape):
            known = [word for word in self.act.encode(words) if word != UNK]
            for at, word in enumerate(known):
                start, end = min(at + 1, MAX_POSITION), min(len(known) - at, MAX_POSITION)
                rows.append((word, self.fields.ids.get(field, UNK), start, end))
        return np.array(rows[:MAX_ACT_WORDS], dtype=np.int64)


def flatten(shape: Shape) -> tuple[tuple[str, Tokens], ...]:
    """The act as the encoder reads it: its type, each slot's words, and the names of the slots whose values are equal.

    Equal levels call for other sentences than unequal ones, and a small network is slow to learn to compare.
    """
    values = [words for _, words in shape.fields]
    equal = "=".join(field for field, words in shape.fields if values.count(words) > 1)
    return ((TYPE_FIELD, (shape.type,)), *shape.fields, *([(EQUAL_FIELD, (equal,))] if equal else []))
