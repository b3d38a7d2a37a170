"""The beam search that every architecture shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from nlg_server.vocabulary import END, START, Ids

Floats = NDArray[np.float32]

LENGTH_PENALTY = 1.0
UNUSUAL_PENALTY = 2.0  # In log-probability, for a word that nobody wrote after the words before it.


class Decoder(Protocol):
    """A stage, on whatever runtime."""

    def start(self, act: Ids, plan: Ids) -> list[Floats]:
        """For one act (1, words, 4) and plan (1, words): the first state, then the memory."""

    def step(self, words: Ids, state: Floats, memory: list[Floats]) -> list[Floats]:
        """For each beam's last word (beams, 1): the next word's log-probabilities (beams, vocabulary), the state."""


@dataclass(frozen=True)
class Rules:
    """What a search may write. Each slot that is to be quoted is a bit, which the sentence owes until it does."""

    max_length: int
    banned: NDArray[np.bool_]  # (vocabulary,)
    pays: Ids  # (vocabulary,): the bit that the word pays, or 0. A bit can be paid once.
    awaits: Ids  # (vocabulary,): the bits that must be paid before the word. The end awaits them all.
    usual: Callable[[tuple[int, ...]], list[int]] | None = None  # The words that may follow these without a penalty.


@dataclass(frozen=True)
class Hypothesis:
    ids: tuple[int, ...]
    score: float  # The log-probability, normalized by length.


def beam_search(decoder: Decoder, act: Ids, plan: Ids, rules: Rules, width: int) -> list[Hypothesis]:
    """The finished hypotheses, best first. There are none if no beam ends within the length."""
    state, *memory = decoder.start(act[None], plan[None])
    masks = _Masks(rules)
    pays = rules.pays.tolist()
    beams: list[tuple[tuple[int, ...], int]] = [((START,), int(rules.awaits[END]))]  # The words, the bits owed.
    totals = np.zeros(1, dtype=np.float32)
    finished: list[Hypothesis] = []
    for length in range(1, rules.max_length + 2):
        scores, state = decoder.step(np.array([ids[-1:] for ids, _ in beams]), state, memory)
        for row, (ids, owed) in zip(scores, beams, strict=True):
            row += masks[owed]
            if rules.usual:
                row[rules.usual(ids)] += UNUSUAL_PENALTY
        scores += totals[:, None]
        flat = scores.ravel()
        grown, parents, kept = [], [], []
        for rank, index in enumerate(_best(flat, 2 * width)):
            parent, word = divmod(index, len(pays))
            ids, owed = beams[parent]
            if word != END:
                grown.append(((*ids, word), owed & ~pays[word]))
                parents.append(parent)
                kept.append(index)
                if len(grown) == width:
                    break
            elif rank < width:
                finished.append(Hypothesis(ids[1:], float(flat[index]) / length**LENGTH_PENALTY))
        if len(finished) >= width or not grown:
            break
        beams, totals, state = grown, flat[kept], state[parents]
    return sorted(finished, key=lambda hypothesis: -hypothesis.score)


class _Masks(dict[int, Floats]):
    """By the bits still owed: what to add to the score of each word, minus infinity if it may not come next."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def __missing__(self, owed: int) -> Floats:
        rules = self.rules
        banned = rules.banned | (rules.pays & ~owed != 0) | (rules.awaits & owed != 0)
        self[owed] = mask = np.where(banned, np.float32(-np.inf), np.float32(-UNUSUAL_PENALTY if rules.usual else 0))
        return mask


def _best(scores: Floats, count: int) -> list[int]:
    """The indices of the highest finite scores, in order."""
    cut = max(0, len(scores) - count)
    top = scores.argpartition(cut)[cut:]
    ranked = sorted(zip(scores[top].tolist(), top.tolist(), strict=True), reverse=True)
    return [index for score, index in ranked if score > -np.inf]
