"""The beam search that every architecture shares."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from nlg_server.vocabulary import END, START, Ids

Floats = NDArray[np.float32]

LENGTH_PENALTY = 1.0
# While it is searched, a beam is ahead by this much for each slot that it has quoted. Without it, those that skip
# an awkward slot crowd out the rest, and then cannot end.
QUOTE_BONUS = 2.0


class Decoder(Protocol):
    """A stage, on whatever runtime."""

    def start(self, act: Ids, plan: Ids) -> list[Floats]:
        """For one act (1, words, 4) and plan (1, words): the first state, then the memory."""

    def step(self, words: Ids, state: Floats, memory: list[Floats]) -> list[Floats]:
        """For each beam's last word (beams, 1): the next word's log-probabilities (beams, vocabulary), the state."""


@dataclass(frozen=True)
class Rules:
    """What a search may write."""

    banned: NDArray[np.bool_]  # (vocabulary,)
    bits: Ids  # (vocabulary,): the bit of the slot that a word quotes, or 0. No bit may be written twice.
    required: int  # The bits that must be written before the end.
    max_length: int


@dataclass(frozen=True)
class Hypothesis:
    ids: tuple[int, ...]
    score: float  # The log-probability, normalized by length.


def beam_search(decoder: Decoder, act: Ids, plan: Ids, rules: Rules, width: int) -> list[Hypothesis]:
    """The finished hypotheses, best first. There are none if no beam ends within the length."""
    state, *memory = decoder.start(act[None], plan[None])
    masks = _Masks(rules)
    bits = rules.bits.tolist()
    beams: list[tuple[tuple[int, ...], int]] = [((START,), rules.required)]  # The words, and the bits still owed.
    totals = np.zeros(1, dtype=np.float32)
    finished: list[Hypothesis] = []
    for length in range(1, rules.max_length + 2):
        scores, state = decoder.step(np.array([ids[-1:] for ids, _ in beams]), state, memory)
        scores += [masks[owed] for _, owed in beams]
        scores += totals[:, None]
        flat = scores.ravel()
        grown, parents, kept = [], [], []
        for rank, index in enumerate(_best(flat, 2 * width)):
            parent, word = divmod(index, len(bits))
            ids, owed = beams[parent]
            if word != END:
                grown.append(((*ids, word), owed & ~bits[word]))
                parents.append(parent)
                kept.append(index)
                if len(grown) == width:
                    break
            elif rank < width:
                total = float(flat[index]) - QUOTE_BONUS * rules.required.bit_count()
                finished.append(Hypothesis(ids[1:], total / length**LENGTH_PENALTY))
        if len(finished) >= width or not grown:
            break
        beams, totals, state = grown, flat[kept], state[parents]
    return sorted(finished, key=lambda hypothesis: -hypothesis.score)


class _Masks(dict[int, Floats]):
    """By the bits still owed: what to add to the score of each word, minus infinity if it may not come next."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def __missing__(self, owed: int) -> Floats:
        banned = self.rules.banned | (self.rules.bits & ~owed != 0)
        banned[END] = owed != 0
        self[owed] = mask = np.where(banned, -np.inf, QUOTE_BONUS * (self.rules.bits != 0)).astype(np.float32)
        return mask


def _best(scores: Floats, count: int) -> list[int]:
    """The indices of the highest finite scores, in order."""
    cut = max(0, len(scores) - count)
    top = scores.argpartition(cut)[cut:]
    ranked = sorted(zip(scores[top].tolist(), top.tolist(), strict=True), reverse=True)
    return [index for score, index in ranked if score > -np.inf]
