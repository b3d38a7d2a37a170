"""A sparse linear SVM, calibrated so that its confidence can decide when to ask."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy.sparse import csr_matrix, vstack
from scipy.special import softmax

from rasa_project.component import TrainedComponent
from rasa_project.nlu.featurizer import TurkishFeaturizer
from rasa_project.nlu.linear import Columns, Svm, side_by_side
from rasa_project.nlu.tagging import LABELS, spans_of
from rasa_project.nlu.variants import fold_of
from rasa_project.nlu.words import WORDS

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
        self._columns = Columns.fit(map(_outline, examples), least=2)
        rows = vstack([self._row(example) for example in examples], format="csr")
        labels = np.array([example.get("intent") for example in examples])
        folds = np.array([fold_of(example, _FOLDS) for example in examples])
        svm, sharpness = Svm.fit(rows, labels, self.config["C"]), self._sharpness(rows, labels, folds)
        with self.folder() as folder:
            self._columns.save(folder / "columns.json")
            Svm(svm.labels, svm.weights * sharpness, svm.bias * sharpness).save(folder / "svm.npz")
        return self.resource

    def restore(self, folder: Path) -> None:
        self._columns = Columns.load(folder / "columns.json")
        self._svm = Svm.load(folder / "svm.npz")

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            # With no word to go on, the scores would be the biases alone.
            confidences = softmax(self._svm.scores(self._row(message))[0] * bool(message.get("text_tokens")))
            best = np.argsort(-confidences)[: self.config["ranking_length"]]
            ranking = [{"name": str(self._svm.labels[at]), "confidence": float(confidences[at])} for at in best]
            message.set("intent", ranking[0], add_to_output=True)
            message.set("intent_ranking", ranking, add_to_output=True)
        return messages

    def _row(self, message: Message) -> csr_matrix:
        return side_by_side(message.features[-1].features, self._columns.row(_outline(message)))

    def _sharpness(self, rows: csr_matrix, labels: np.ndarray, folds: np.ndarray) -> float:
        """The factor on the scores under which their softmax best predicts held-out examples."""
        likelihoods = np.zeros(len(_SHARPNESSES))
        for fold in range(_FOLDS // 2):  # Half of them settle one number as well as all.
            svm = Svm.fit(rows[folds != fold], labels[folds != fold], self.config["C"])
            scores, is_right = svm.scores(rows[folds == fold]), labels[folds == fold, None] == svm.labels
            likelihoods += [np.log(softmax(scores * sharpness, axis=1)[is_right]).sum() for sharpness in _SHARPNESSES]
        return _SHARPNESSES[likelihoods.argmax()]


def _outline(message: Message) -> dict[str, float]:
    """The message with each entity reduced to its kind: `VENUE mi VENUE mi` compares, whatever the names."""
    parts = [(word.detail or "").upper() or word.stem for word in message.get(WORDS)]
    kinds = Counter[str]()
    for kind, span in reversed(list(spans_of(message.get(LABELS)))):
        parts[span] = [kind.upper()]
        kinds[kind] += 1
    padded = ["<", *parts, ">"]
    grams = [" ".join(padded[at : at + size]) for size in (2, 3) for at in range(len(padded) - size + 1)]
    counts = [f"{kind}*{min(count, 2)}" for kind, count in kinds.items()]
    counts += [f"venues*{min(kinds['venue'] + kinds['reference'], 2)}", f"others*{min(len(parts) - kinds.total(), 4)}"]
    return dict.fromkeys([*parts, *grams, *counts, "+".join(sorted(kinds))], 1.0)
