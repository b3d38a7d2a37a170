"""Sparse features and linear SVMs. They are fitted by scikit-learn and applied as one small sum."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix

Features = Mapping[str, float]


class Columns:
    """Numbers the features that training saw."""

    def __init__(self, names: Iterable[str]) -> None:
        self._numbers = {name: number for number, name in enumerate(names)}

    @classmethod
    def fit(cls, rows: Iterable[Features], least: int = 1) -> "Columns":
        return cls(name for name, count in Counter(name for row in rows for name in row).items() if count >= least)

    @classmethod
    def load(cls, path: Path) -> "Columns":
        return cls(json.loads(path.read_bytes()))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(list(self._numbers)))

    def row(self, features: Features) -> csr_matrix:
        """Of unit length, counting the unknown features too: a message that is mostly new gets weak scores."""
        known = {self._numbers[name]: value for name, value in features.items() if name in self._numbers}
        length = sum(value * value for value in features.values()) ** 0.5 or 1
        values = np.fromiter(known.values(), np.float64, len(known)) / length
        indices = np.fromiter(known, np.int32, len(known))
        return _row(values, indices, len(self._numbers))


def side_by_side(left: csr_matrix, right: csr_matrix) -> csr_matrix:
    """Two rows as one, in a fraction of the time that `scipy.sparse.hstack` takes."""
    indices = np.concatenate([left.indices, right.indices + left.shape[1]])
    return _row(np.concatenate([left.data, right.data]), indices, left.shape[1] + right.shape[1])


def _row(values: np.ndarray, indices: np.ndarray, width: int) -> csr_matrix:
    return csr_matrix((values, indices, np.array([0, len(values)], np.int32)), shape=(1, width))


@dataclass(frozen=True)
class Svm:
    """One label against the rest."""

    labels: np.ndarray
    weights: np.ndarray  # (features, labels)
    bias: np.ndarray  # (labels,)

    @classmethod
    def fit(cls, rows: csr_matrix, labels: Sequence[str] | np.ndarray, regularization: float) -> "Svm":
        from sklearn.svm import LinearSVC  # Serving does without it.

        svc = LinearSVC(C=regularization, random_state=0, max_iter=5000).fit(rows, labels)
        signs = np.array([-1, 1] if len(svc.classes_) == 2 else 1)  # For two labels it fits only the second.
        return cls(svc.classes_, np.ascontiguousarray(svc.coef_.T * signs), svc.intercept_ * signs)

    @classmethod
    def load(cls, path: Path) -> "Svm":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    def scores(self, rows: csr_matrix) -> np.ndarray:  # (rows, labels)
        return rows @ self.weights + self.bias
