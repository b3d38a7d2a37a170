"""Entities as a label for each token (B-kind, I-kind, O), and the features that the CRF labels by."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import pycrfsuite
from rasa.nlu.tokenizers.tokenizer import Token

from rasa_project.nlu.words import Word

LABELS = "labels"  # The key of the labels that the CRF gave a message.

_EDGE = Word("|", "|", "|", ())
_REACH = 3


class Tagger:
    def __init__(self, model: bytes) -> None:
        self.model = model  # crfsuite reads from it without copying.
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(model)

    @classmethod
    def fit(cls, sentences: Iterable[tuple[Sequence[Word], Sequence[str]]], options: Mapping[str, float]) -> "Tagger":
        trainer = pycrfsuite.Trainer(params=options, verbose=False)
        for words, labels in sentences:
            trainer.append(token_features(words), labels)
        with NamedTemporaryFile() as file:
            trainer.train(file.name)
            return cls(Path(file.name).read_bytes())

    def labels(self, words: Sequence[Word]) -> list[str]:
        return self._tagger.tag(token_features(words))


def token_features(words: Sequence[Word]) -> list[list[str]]:
    padded = [_EDGE] * _REACH + list(words) + [_EDGE] * _REACH
    return [_features(padded[at : at + 2 * _REACH + 1]) for at in range(len(words))]


def _features(window: Sequence[Word]) -> list[str]:
    _, second_before, before, word, after, second_after, third_after = window
    plain = word.plain
    features = [
        "bias",
        f"word={plain}",
        f"stem={word.stem}",
        f"shape={word.shape} {before.shape}",
        f"start={plain[:4]}",
        *(f"end={plain[-size:]}" for size in (2, 3)),
        f"pair-={before.stem} {word.stem}",
        f"pair+={word.stem} {after.stem}",
        f"pair+word={word.stem} {after.plain}",
        f"skip+={word.stem} {second_after.stem}",
        f"stem-1={before.stem}",
        f"stem-2={second_before.stem}",
        f"end-1={before.plain[-2:]}",
        f"word+1={after.plain}",
        f"stem+1={after.stem}",
        f"end+1={after.plain[-3:]}",
        f"shape+1={after.shape}",
        # Negation comes last in Turkish: `kebap ya da pide olmasın`.
        *(f"ahead={other.plain[:6]}" for other in (after, second_after, third_after)),
        f"tags={' '.join(word.tags)}",
    ]
    for tag in word.tags:
        features += [tag, f"{tag} end={plain[-2:]}", f"{tag} next={after.stem}"]
    features += [f"-1:{tag}" for tag in before.tags] + [f"+1:{tag}" for tag in after.tags]
    return features


def tokens_in(tokens: Sequence[Token], entity: Mapping[str, Any]) -> slice:
    inside = [at for at, token in enumerate(tokens) if entity["start"] < token.end and token.start < entity["end"]]
    return slice(inside[0], inside[-1] + 1) if inside else slice(0, 0)


def labels_of(tokens: Sequence[Token], entities: Sequence[Mapping[str, Any]]) -> list[str]:
    labels = ["O"] * len(tokens)
    for entity in entities:
        span = tokens_in(tokens, entity)
        labels[span] = [f"{'I' if at else 'B'}-{entity['entity']}" for at in range(span.stop - span.start)]
    return labels


def spans_of(labels: Sequence[str]) -> Iterator[tuple[str, slice]]:
    start = 0
    while start < len(labels):
        kind, stop = labels[start][2:], start + 1
        while stop < len(labels) and labels[stop] == f"I-{kind}":
            stop += 1
        if kind:
            yield kind, slice(start, stop)
        start = stop
