"""What the CRF sees of each word."""

from collections.abc import Sequence
from typing import NamedTuple

from rasa_project.nlu.words import Word

_EDGE = Word("|", "|", "|", ())
_REACH = 2
_CLAUSE = 5  # How many words away a negation or a `puan` can still matter.
_FAR_CUES = frozenset({"negative", "no_matter", "rating", "price"})


class TokenFeatures(NamedTuple):
    particular: list[str]  # Of these very words.
    general: list[str]  # Of their classes, which carry over to words that training never saw.


def token_features(words: Sequence[Word]) -> list[TokenFeatures]:
    padded = [_EDGE] * _REACH + list(words) + [_EDGE] * _REACH
    kinds = [word.kind for word in padded]
    far_cues = [_FAR_CUES.intersection(word.cues) for word in words]
    features = []
    for at, (word, governor) in enumerate(zip(words, _governors(words), strict=True)):
        window, kind = slice(at, at + 2 * _REACH + 1), kinds[at + _REACH]
        particular, general = _particular(padded[window], kinds[window]), _general(padded[window])
        if kind != word.stem:
            behind, ahead = far_cues[max(at - _CLAUSE, 0) : at], far_cues[at + 1 : at + 1 + _CLAUSE]
            general += [f"{kind} behind={sorted(set().union(*behind))}", f"{kind} ahead={sorted(set().union(*ahead))}"]
        if kind == "CUISINE":
            particular.append(f"governor={governor.plain}")
            general.append(f"governor:{governor.cues}")
        features.append(TokenFeatures(particular, general))
    return features


def _governors(words: Sequence[Word]) -> list[Word]:
    """For each word, the first one after the list that it may be in: `olmasın` for `kebap ya da pide olmasın`."""
    governors = [_EDGE]
    for word in reversed(words[1:]):
        is_listed = word.kind in ("CUISINE", "joint", "menu", ",")
        governors.append(governors[-1] if is_listed else word)
    return governors[::-1][: len(words)]


def _particular(window: Sequence[Word], kinds: Sequence[str]) -> list[str]:
    second_before, before, word, after, second_after = window
    plain, kind = word.plain, kinds[_REACH]
    return [
        f"word={plain}",
        f"stem={word.stem}",
        f"shape={word.shape} {plain[-2:]}",
        f"start={plain[:4]}",
        f"end={plain[-2:]}",
        f"ending={plain[-3:]}",
        f"pair-={before.stem} {word.stem}",
        f"pair+={word.stem} {after.stem}",
        f"kind={kind} {plain[-2:]}",
        f"kinds-={kinds[1]} {kind}",
        f"kinds+={kind} {kinds[3]}",
        f"kinds-2={kinds[0]} {kind}",
        f"kinds+2={kind} {kinds[4]}",
        f"kinds++={kind} {kinds[3]} {kinds[4]}",
        f"stem-1={before.stem}",
        f"stem-2={second_before.stem}",
        f"end-1={before.plain[-2:]}",
        f"word+1={after.plain}",
        f"stem+1={after.stem}",
        f"stem+2={second_after.stem}",
    ]


def _general(window: Sequence[Word]) -> list[str]:
    _, before, word, after, _ = window
    return [
        f"shape={word.shape} {before is _EDGE}",
        f"shape+1={after.shape}",
        f"tags={' '.join(word.tags)}",
        *word.tags,
        *(f"{tag} {word.shape}" for tag in word.tags),
        *(f"-1:{tag}" for tag in before.tags),
        *(f"1:{tag}" for tag in after.tags),
        *(f"{offset}:{cue}" for offset, other in enumerate(window, -_REACH) for cue in other.cues),
    ]
