"""A model's sentences for a shape, before any is verified."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from nlg_server.model import Model
from nlg_server.search import Rules, beam_search
from nlg_server.text.scheme import Shape
from nlg_server.text.tokens import Tokens, read_placeholder
from nlg_server.vocabulary import END, PAD, START, UNK, Vocabulary

BEAM = 5


class Rigour(IntEnum):
    """What a search must keep to. Each level adds to the one before."""

    FREE = 0
    QUOTES = 1  # It quotes each of the act's placeholders once, and no other, and prefers usual words.
    USAGE = 2  # It keeps to the words that fit the act, in the order that they always have.


@dataclass(frozen=True)
class Draft:
    tokens: Tokens
    plan: Tokens = field(default=(), compare=False)  # The content words that TSDG wrote it from.
    novelty: int = 0


class Drafter:
    def __init__(self, model: Model) -> None:
        self._model, self._vocabularies = model, model.manifest.vocabularies
        self._quoting = {stage: _quoting_words(getattr(self._vocabularies, stage)) for stage in model.stages}

    def drafts(self, shape: Shape, width: int, rigour: Rigour, plan: Tokens = ()) -> Iterator[list[Draft]]:
        """One search's drafts at a time, best first. TSDG searches for each of its best plans, or for the given."""
        vocabularies, usage = self._vocabularies, self._model.usage.get(shape.type)
        if usage is None:
            return
        act = vocabularies.encode_act(shape)

        def search(stage: str, planned: tuple[int, ...]) -> list[tuple[int, ...]]:
            rules = self._rules(stage, shape, rigour)
            found = beam_search(self._model.stages[stage], act, np.array([START, *planned, END]), rules, width)
            return [hypothesis.ids for hypothesis in found]

        plans = [tuple(vocabularies.plan.encode(plan))]
        if "plan" in self._model.stages and not plan:
            plans = search("plan", ())[:BEAM]
        for planned in plans:
            words = vocabularies.plan.decode(planned)
            yield [
                Draft(vocabularies.sentence.decode(ids), words, usage.novelty(ids))
                for ids in search("sentence", planned)
            ]

    def _rules(self, stage: str, shape: Shape, rigour: Rigour) -> Rules:
        size, max_length = len(getattr(self._vocabularies, stage)), self._model.manifest.max_length
        banned = np.zeros(size, dtype=bool)
        pays, awaits = np.zeros((2, size), dtype=np.int64)
        banned[[PAD, UNK, START]] = True
        if rigour is Rigour.FREE:
            return Rules(max_length, banned, pays, awaits)
        bits = {slot: 1 << index for index, slot in enumerate(sorted(shape.placeholders))}
        awaits[END] = sum(bits.values())
        for slot, words in self._quoting[stage].items():
            pays[words], banned[words] = bits.get(slot, 0), slot not in bits
        if stage == "plan":
            return Rules(max_length, banned, pays, awaits)
        usage = self._model.usage[shape.type]
        if rigour is Rigour.USAGE:
            banned |= usage.unfit_words(shape, size)
            for slot, bit in bits.items():
                awaits[usage.after_slot.get(slot, [])] |= bit
        return Rules(max_length, banned, pays, awaits, usage.usual_words if usage.followers else None)


def _quoting_words(vocabulary: Vocabulary) -> dict[str, list[int]]:
    """The ids of each slot's placeholders, one for each suffix."""
    by_slot: dict[str, list[int]] = {}
    for index, word in enumerate(vocabulary.words):
        if found := read_placeholder(word):
            by_slot.setdefault(found[0], []).append(index)
    return by_slot
