"""A sparse linear SVM, calibrated so that its confidence can decide when to ask."""

from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy.sparse import csr_matrix, vstack

from rasa_project.component import TrainedComponent
from rasa_project.nlu.featurizer import TurkishFeaturizer
from rasa_project.nlu.linear import Svm

_FOLDS = 4
_SHARPNESSES = np.arange(1, 12, 0.25)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class SvmIntentClassifier(TrainedComponent, IntentClassifier):
    @classmethod
    def required_components(cls) -> list[type]:
        return [TurkishFeaturizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"C": 1.0, "ranking_length": 3}

    def train(self, training_data: TrainingData) -> Resource:
        examples = training_data.training_examples
        rows = vstack([_row(example) for example in examples], format="csr")
        labels = np.array([example.get("intent") for example in examples])
        # By text, so that the variants of one example never stand on both sides.
        folds = np.array([crc32(example.get("text").encode()) % _FOLDS for example in examples])
        svm, sharpness = Svm.fit(rows, labels, self.config["C"]), self._sharpness(rows, labels, folds)
        with self.folder() as folder:
            Svm(svm.labels, svm.weights * sharpness, svm.bias * sharpness).save(folder / "svm.npz")
        return self.resource

    def restore(self, folder: Path) -> None:
        self._svm = Svm.load(folder / "svm.npz")

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            # With no word to go on, the scores would be the biases alone.
            confidences = _softmax(self._svm.scores(_row(message)) * bool(message.get("text_tokens")))[0]
            best = np.argsort(-confidences)[: self.config["ranking_length"]]
            ranking = [{"name": str(self._svm.labels[at]), "confidence": float(confidences[at])} for at in best]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
        return messages

    def _sharpness(self, rows: csr_matrix, labels: np.ndarray, folds: np.ndarray) -> float:
        """The factor on the scores under which their softmax best predicts held-out examples."""
        likelihoods = np.zeros(len(_SHARPNESSES))
        for fold in range(_FOLDS):
            svm = Svm.fit(rows[folds != fold], labels[folds != fold], self.config["C"])
            scores, is_right = svm.scores(rows[folds == fold]), labels[folds == fold, None] == svm.labels
            likelihoods += [np.log(_softmax(scores * sharpness)[is_right]).sum() for sharpness in _SHARPNESSES]
        return _SHARPNESSES[likelihoods.argmax()]


def _row(message: Message) -> csr_matrix:
    return message.features[-1].features


def _softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
