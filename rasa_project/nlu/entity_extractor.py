"""A CRF finds the entities. Where an entity has a fixed list of values, a small SVM reads its value off the span."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pycrfsuite
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy.sparse import vstack

from rasa_project.component import TrainedComponent
from rasa_project.nlu.featurizer import TurkishFeaturizer, sentence_features
from rasa_project.nlu.linear import Columns, Svm
from rasa_project.nlu.tagging import labels_of, spans_of, token_features, tokens_in
from rasa_project.nlu.words import WORDS, Word

OUT_OF_SCOPE = "out_of_scope"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class CrfEntityExtractor(TrainedComponent, EntityExtractorMixin):
    """Rasa's own CRF component trains again at every load; this one keeps crfsuite's file."""

    @classmethod
    def required_components(cls) -> list[type]:
        return [TurkishFeaturizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            "closed_entities": ["price", "rating", "feature", "drop", "sort", "reference", "topic"],
            "c1": 0.02,
            "c2": 0.2,
            "max_iterations": 80,
        }

    def train(self, training_data: TrainingData) -> Resource:
        trainer = pycrfsuite.Trainer(verbose=False)
        trainer.set_params({name: self.config[name] for name in ("c1", "c2", "max_iterations")})
        for example in filter(_teaches_entities, training_data.training_examples):
            labels = labels_of(example.get("text_tokens"), example.get("entities", []))
            trainer.append(token_features(example.get(WORDS), example.get("intent")), labels)
        with self.folder() as folder:
            trainer.train(str(folder / "tagger.crfsuite"))
            for kind in self.config["closed_entities"]:
                _train_values(kind, training_data.training_examples, folder)
        return self.resource

    def restore(self, folder: Path) -> None:
        self._model = (folder / "tagger.crfsuite").read_bytes()  # The tagger reads from it without copying.
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(self._model)
        self._values = {
            kind: (Columns.load(folder / f"{kind}.json"), Svm.load(folder / f"{kind}.npz"))
            for kind in self.config["closed_entities"]
        }

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            tokens, words, intent = message.get("text_tokens"), message.get(WORDS), message.get("intent")["name"]
            labels = self._tagger.tag(token_features(words, intent)) if words and intent != OUT_OF_SCOPE else []
            entities = []
            for kind, span in spans_of(labels):
                start, end = tokens[span.start].start, tokens[span.stop - 1].end
                value = self._value(kind, words[span]) if kind in self._values else message.get("text")[start:end]
                entities.append({"entity": kind, "start": start, "end": end, "value": value})
            message.set("entities", self.add_extractor_name(entities), add_to_output=True)
        return messages

    def _value(self, kind: str, words: Sequence[Word]) -> str:
        columns, svm = self._values[kind]
        return str(svm.labels[svm.scores(columns.row(_value_features(words))).argmax()])


def _teaches_entities(example: Message) -> bool:
    """Out-of-scope examples leave their places and foods unmarked, which must not teach that they are none."""
    has_names = any(tag.startswith(("place", "cuisine")) for word in example.get(WORDS) for tag in word.tags)
    return example.get("intent") != OUT_OF_SCOPE or not has_names


def _train_values(kind: str, examples: Sequence[Message], folder: Path) -> None:
    features, values = [], []
    for example in examples:
        for entity in example.get("entities", []):
            if entity["entity"] == kind:
                features.append(_value_features(example.get(WORDS)[tokens_in(example.get("text_tokens"), entity)]))
                values.append(entity["value"])
    columns = Columns.fit(features)
    columns.save(folder / f"{kind}.json")
    Svm.fit(vstack([columns.row(row) for row in features]), values, regularization=5).save(folder / f"{kind}.npz")


def _value_features(words: Sequence[Word]) -> dict[str, float]:
    return sentence_features([word._replace(tags=()) for word in words])
