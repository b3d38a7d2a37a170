"""Reads a sentence back and compares it with its act. What the words mean is learned from the corpus."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress

import msgspec
import numpy as np

from nlg_server.search import Floats
from nlg_server.text.scheme import Shape
from nlg_server.text.tokens import Tokens, slots_in
from nlg_server.vocabulary import END, PAD, START, UNK, Ids, Vocabulary

DOUBLED = 1.5  # Expected mentions from which a fact counts as said twice,
MENTIONED = 0.75  # and from which one that the act lacks counts as said.
IN_ROLE = 0.1  # The probability from which the words around a value are taken to suit its slot.


class Labels(msgspec.Struct, frozen=True):
    """The names of the reader's inputs and outputs."""

    words: Vocabulary
    types: tuple[str, ...]
    facts: tuple[str, ...]
    slots: tuple[str, ...]  # Those with placeholders.
    # The probability from which each fact counts as said. It is lower where a corpus's writers blur two values.
    thresholds: tuple[float, ...] = ()

    @property
    def clean(self) -> bool:
        return all(threshold > 0.5 for threshold in self.thresholds)

    def encode(self, sentence: Tokens) -> list[int]:
        return [START, *self.words.encode(sentence), END]


@dataclass(frozen=True)
class Verdict:
    missing: frozenset[str]  # Slots and facts of the act that the sentence lacks.
    redundant: frozenset[str]  # Those that it adds or repeats.
    wrong_type: bool  # It says "only" for "none", for example.
    unknown_words: bool  # It has words whose meaning was never learned, such as another venue's name.

    @property
    def passed(self) -> bool:
        return not (self.missing or self.redundant or self.wrong_type or self.unknown_words)


@dataclass(frozen=True)
class Verifier:
    labels: Labels
    reader: Callable[[Ids, Ids], list[Floats]]  # See `networks.reader.Reader.read`.
    # Whether one of the reader's two readings is enough to fail a sentence. In a noisy corpus the reading of the whole
    # leans on which facts tend to come together, and would fail true sentences about new combinations.
    strict: bool = True

    def check(self, shape: Shape, quoted: set[str], sentences: Sequence[Tokens]) -> list[Verdict]:
        """Judge sentences in which every verbatim value, the slots of `quoted`, is a placeholder."""
        if not sentences:
            return []
        labels = self.labels
        rows = [labels.encode(sentence) for sentence in sentences]
        longest = max(map(len, rows))
        words = np.array([row + [PAD] * (longest - len(row)) for row in rows])
        act_type = labels.types.index(shape.type) if shape.type in labels.types else None
        types, said, roles, mentions = self.reader(words, np.full(len(rows), act_type or 0))
        wanted = np.array([fact in shape.facts for fact in labels.facts], dtype=bool)
        heard, added = said >= labels.thresholds, said > 0.5
        if self.strict:
            added |= mentions >= MENTIONED
        else:
            heard |= mentions >= labels.thresholds
            added &= mentions > 0.5
        extra = np.where(wanted, mentions >= DOUBLED, added)
        verdicts = []
        for index, sentence in enumerate(sentences):
            slots = Counter(slots_in(sentence))
            in_role = slots.keys() & compress(labels.slots, (roles[index] >= IN_ROLE).tolist())
            missing = shape.facts.difference(compress(labels.facts, heard[index].tolist())) | (quoted - in_role)
            redundant = frozenset([*compress(labels.facts, extra[index].tolist()), *(slots - Counter(quoted))])
            verdicts.append(Verdict(missing, redundant, int(types[index].argmax()) != act_type, UNK in rows[index]))
        return verdicts
