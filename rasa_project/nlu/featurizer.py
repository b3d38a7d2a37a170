"""Turns tokens into words for the CRF, and into one sparse vector for the SVM."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.tokenizers.tokenizer import Tokenizer
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_project.component import TrainedComponent
from rasa_project.nlu.linear import Columns
from rasa_project.nlu.variants import Variants
from rasa_project.nlu.words import GAZETTEER, WORDS, Reader, Vocabulary, Word
from sofra.storage.venues import shared_store

_GRAM_WEIGHT = 0.4  # A word has many letter n-grams, which would drown its other features.


class _Variant(Message):
    def fingerprint(self) -> str:
        """Rasa's would print and hash every feature after every step. They follow from what is hashed here."""
        return repr([self.get(key) for key in ("text", "intent", "entities", "variant")])


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class TurkishFeaturizer(TrainedComponent):
    """Training tags words with gazetteers made from the annotations; prediction with the live catalogue's."""

    @classmethod
    def required_components(cls) -> list[type]:
        return [Tokenizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"seed": 1}

    def train(self, training_data: TrainingData) -> Resource:
        examples = _examples(training_data)
        vocabulary = Vocabulary.learn(token.text for example in examples for token in example.get("text_tokens"))
        variants = Variants(examples, vocabulary, self.config["seed"])
        features = (sentence_features(variants.as_written(example)) for example in examples)
        with self.folder() as folder:
            (folder / "vocabulary.json").write_bytes(msgspec.json.encode(vocabulary, order="sorted"))
            Columns.fit(features).save(folder / "columns.json")
        return self.resource

    def restore(self, folder: Path) -> None:
        self._vocabulary = msgspec.json.decode((folder / "vocabulary.json").read_bytes(), type=Vocabulary)
        self._reader = Reader(self._vocabulary)
        self._columns = Columns.load(folder / "columns.json")

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        examples = _examples(training_data)
        variants = Variants(examples, self._vocabulary, self.config["seed"])
        messages = []
        for example in examples:
            for number, (tokens, words) in enumerate(variants.of(example)):
                messages.append(_Variant(example.data | {"text_tokens": tokens, "variant": number}))
                self._add_features(messages[-1], words)
        training_data.training_examples = messages
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        gazetteer = shared_store().catalogue().gazetteer
        for message in messages:
            message.set(GAZETTEER, gazetteer)
            self._add_features(
                message, self._reader.read([token.text for token in message.get("text_tokens")], gazetteer)
            )
        return messages

    def _add_features(self, message: Message, words: list[Word]) -> None:
        message.set(WORDS, words)
        row = self._columns.row(sentence_features(words))
        message.add_features(Features(row, "sentence", "text", type(self).__name__))


def sentence_features(words: Sequence[Word]) -> dict[str, float]:
    features = {f"#{gram}": _GRAM_WEIGHT for word in words for gram in _letter_grams(word.plain)}
    # A name stands for its kind, so that `Moda'da pide` teaches `Urla'da mantı`.
    kinds = ["<", *(word.kind for word in words), ">"]
    stems = ["<", *(word.stem for word in words), ">"]
    features |= dict.fromkeys(map(" ".join, [*pairwise(kinds), *pairwise(stems)]), 1.0)
    for word in words:
        features |= dict.fromkeys([f"={word.plain}", word.stem, *word.tags, *(f"@{cue}" for cue in word.cues)], 1.0)
        features |= dict.fromkeys((f"{tag} -{word.plain[-2:]}" for tag in word.tags), 1.0)
    features[f"length:{min(len(words), 5)}"] = 1.0
    return features


def _letter_grams(word: str) -> list[str]:
    padded = f"<{word}>"
    return [padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1)]


def _examples(training_data: TrainingData) -> list[Message]:
    """Rasa also passes action names and the stories' intents, which have no text."""
    return [example for example in training_data.training_examples if example.get("text_tokens")]
