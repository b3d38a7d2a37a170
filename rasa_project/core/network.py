"""A one-layer GRU over dialogue states. Keras fits it; NumPy runs it, since a TensorFlow call outlasts a whole turn."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import softmax


@dataclass(frozen=True)
class Network:
    kernel: np.ndarray  # (features, 3 * units): update gate, reset gate, candidate
    recurrent: np.ndarray  # (units, 3 * units)
    biases: np.ndarray  # (2, 3 * units): of the input, of the state
    output: np.ndarray  # (units, actions)
    output_bias: np.ndarray  # (actions,)

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    def probabilities(self, states: np.ndarray) -> np.ndarray:  # (steps, features) -> (actions,)
        units = len(self.recurrent)
        memory = np.zeros(units, np.float32)
        for given in states @ self.kernel + self.biases[0]:
            carried = memory @ self.recurrent + self.biases[1]
            gates = 1 / (1 + np.exp(-given[: 2 * units] - carried[: 2 * units]))
            update, reset = gates[:units], gates[units:]
            candidate = np.tanh(given[2 * units :] + reset * carried[2 * units :])
            memory = update * memory + (1 - update) * candidate
        return softmax(memory @ self.output + self.output_bias)


def fit(histories: np.ndarray, actions: np.ndarray, action_count: int, units: int, epochs: int, seed: int) -> Any:
    """The fitted Keras model. `histories` is (examples, steps, features), with zeros before the shorter ones."""
    from tensorflow import keras

    keras.utils.set_random_seed(seed)
    layers = [keras.layers.GRU(units, unroll=True), keras.layers.Dense(action_count, activation="softmax")]
    model = keras.Sequential([keras.Input(histories.shape[1:]), *layers])
    batch = 128
    rate = keras.optimizers.schedules.CosineDecay(0.02, epochs * (len(actions) // batch + 1))
    model.compile(keras.optimizers.Adam(rate), "sparse_categorical_crossentropy", steps_per_execution=50)
    model.fit(histories, actions, batch_size=batch, epochs=epochs, verbose=0)
    return model
