"""A CRF finds the entities. Where an entity has a fixed list of values, a small SVM reads its value off the span."""

from collections.abc import Sequence
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import msgspec
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy.sparse import vstack

from rasa_project.component import TrainedComponent
from rasa_project.nlu.featurizer import TurkishFeaturizer, sentence_features
from rasa_project.nlu.linear import Columns, Svm
from rasa_project.nlu.tagging import LABELS, Tagger, labels_of, spans_of, tokens_in
from rasa_project.nlu.variants import fold_of
from rasa_project.nlu.words import WORDS, Word

OUT_OF_SCOPE = "out_of_scope"
_HELD_OUT = "held_out_labels.json"


@DefaultV1Recipe.register(
    [DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER],
    is_trainable=True,
)
class CrfEntityExtractor(TrainedComponent, EntityExtractorMixin):
    """Rasa's own CRF component trains again at every load; this one keeps crfsuite's file."""

    @classmethod
    def required_components(cls) -> list[type]:
        return [TurkishFeaturizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            "closed_entities": ["price", "rating", "feature", "drop", "sort", "reference", "topic"],
            "c1": 0.03,
            "c2": 0.1,
            "max_iterations": 50,
            "dropout": 0.4,
            "least_confidence": 0.5,  # In cross-validation, most closed entities below it are wrong.
        }

    def train(self, training_data: TrainingData) -> Resource:
        examples = training_data.training_examples
        # A forked process inherits the examples, which would take longer to send than to learn.
        with self.folder() as folder:
            beside = get_context("fork").Process(target=self._label_held_out, args=(examples, folder / _HELD_OUT))
            beside.start()
            (folder / "tagger.crfsuite").write_bytes(self._fit(examples, self.config["max_iterations"]).model)
            for kind in self.config["closed_entities"]:
                _train_values(kind, examples, folder)
            beside.join()
        return self.resource

    def restore(self, folder: Path) -> None:
        self._tagger = Tagger((folder / "tagger.crfsuite").read_bytes())
        self._held_out = (folder / _HELD_OUT).read_bytes()
        self._values = {
            kind: (Columns.load(folder / f"{kind}.json"), Svm.load(folder / f"{kind}.npz"))
            for kind in self.config["closed_entities"]
        }

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        held_out = msgspec.json.decode(self._held_out)
        for example, labels in zip(training_data.training_examples, held_out, strict=True):
            example.set(LABELS, labels)
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            tokens, words = message.get("text_tokens"), message.get(WORDS)
            message.set(LABELS, self._tagger.labels(words))
            entities = []
            for kind, span in spans_of(message.get(LABELS)):
                start, end = tokens[span.start].start, tokens[span.stop - 1].end
                value = self._value(kind, words, span) if kind in self._values else message.get("text")[start:end]
                sure = self._tagger.confidence(message.get(LABELS)[span.start], span.start)
                if kind in self._values and sure < self.config["least_confidence"]:
                    continue
                entities.append({"entity": kind, "start": start, "end": end, "value": value, "confidence_entity": sure})
            message.set("entities", self.add_extractor_name(entities), add_to_output=True)
        return messages

    def _label_held_out(self, examples: Sequence[Message], path: Path) -> None:
        """Each half is labelled by a CRF of the other half, so that the SVM learns how far to trust the labels."""
        halves = ([example for example in examples if fold_of(example, 2) != half] for half in (0, 1))
        taggers = [self._fit(others, self.config["max_iterations"] // 2) for others in halves]
        path.write_bytes(msgspec.json.encode([taggers[fold_of(one, 2)].labels(one.get(WORDS)) for one in examples]))

    def _fit(self, examples: Sequence[Message], iterations: int) -> Tagger:
        sentences = (
            (example.get(WORDS), labels_of(example.get("text_tokens"), example.get("entities", [])))
            for example in filter(_teaches_entities, examples)
        )
        return Tagger.fit(
            sentences,
            {"c1": self.config["c1"], "c2": self.config["c2"], "max_iterations": iterations},
            self.config["dropout"],
        )

    def _value(self, kind: str, words: Sequence[Word], span: slice) -> str:
        columns, svm = self._values[kind]
        return str(svm.labels[svm.scores(columns.row(_value_features(words, span))).argmax()])


def _teaches_entities(example: Message) -> bool:
    """Out-of-scope examples leave their places and foods unmarked, which must not teach that they are none."""
    has_names = any(tag.startswith(("place", "cuisine")) for word in example.get(WORDS) for tag in word.tags)
    return example.get("intent") != OUT_OF_SCOPE or not has_names


def _train_values(kind: str, examples: Sequence[Message], folder: Path) -> None:
    features, values = [], []
    for example in examples:
        for entity in example.get("entities", []):
            if entity["entity"] == kind:
                features.append(_value_features(example.get(WORDS), tokens_in(example.get("text_tokens"), entity)))
                values.append(entity["value"])
    columns = Columns.fit(features)
    columns.save(folder / f"{kind}.json")
    Svm.fit(vstack([columns.row(row) for row in features]), values, regularization=5).save(folder / f"{kind}.npz")


def _value_features(words: Sequence[Word], span: slice) -> dict[str, float]:
    """Cues count double, and the next word's count too, in case the span stops short of its negation."""
    features = sentence_features([word._replace(tags=()) for word in words[span]])
    cues = sorted({cue for word in words[span] for cue in word.cues})
    features |= dict.fromkeys([*(f"@{cue}" for cue in cues), "+".join(cues)], 2.0)
    return features | {f"next:{cue}": 1.0 for word in words[span.stop : span.stop + 1] for cue in word.cues}
