"""Entities as a label for each token (B-kind, I-kind, O), and the CRF that gives the labels."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import pycrfsuite
from rasa.nlu.tokenizers.tokenizer import Token

from rasa_project.nlu.token_features import token_features
from rasa_project.nlu.words import Word

LABELS = "labels"  # The key of the labels that the CRF gave a message.

# A condition that is missed goes unnoticed, while one that is misread is spoken back and can be put right.
_WORTH_KEEPING = 0.15
_LABEL_OF_TAG = {
    "served": "B-place",
    **{f"{kind}:{position}": f"B-{kind}" for kind in ("cuisine", "venue") for position in ("whole", "first")},
}


class Tagger:
    def __init__(self, model: bytes) -> None:
        self.model = model  # crfsuite reads from it without copying.
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(model)

    @classmethod
    def fit(
        cls, sentences: Iterable[tuple[Sequence[Word], Sequence[str]]], options: Mapping[str, float], dropout: float
    ) -> "Tagger":
        """Some particular features are dropped, or the CRF would learn the examples by heart and neglect the rest."""
        chance = random.Random(0).random
        trainer = pycrfsuite.Trainer(params=options, verbose=False)
        for words, labels in sentences:
            tokens = token_features(words)
            trainer.append([[name for name in own if chance() >= dropout] + shared for own, shared in tokens], labels)
        with NamedTemporaryFile() as file:
            trainer.train(file.name)
            return cls(Path(file.name).read_bytes())

    def labels(self, words: Sequence[Word]) -> list[str]:
        """The likeliest labels, except that a name from the catalogue needs less than even odds to be kept."""
        labels = self._tagger.tag([own + shared for own, shared in token_features(words)])
        for at, word in enumerate(words):
            if labels[at] == "O" and (listed := [_LABEL_OF_TAG[tag] for tag in word.tags if tag in _LABEL_OF_TAG]):
                confidence, label = max((self.confidence(label, at), label) for label in listed)
                labels[at] = label if confidence >= _WORTH_KEEPING else "O"
        return labels

    def confidence(self, label: str, position: int) -> float:
        """Of a label in the sentence that was labelled last."""
        return self._tagger.marginal(label, position)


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
