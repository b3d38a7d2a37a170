"""The architectures, and the sizes and training settings of each preset."""

import math
from dataclasses import dataclass
from enum import Enum


class Architecture(str, Enum):
    PLAIN = "plain"
    ATTENTION = "attention"
    STRUCTURE = "structure"
    TRANSFORMER = "transformer"
    TSDG = "tsdg"

    @property
    def is_recurrent(self) -> bool:
        return self not in (Architecture.TRANSFORMER, Architecture.TSDG)


class Size(str, Enum):
    SMALL = "small"
    PAPER = "paper"


@dataclass(frozen=True)
class Preset:
    width: int  # LSTM units, or the transformer's width.
    word: int  # The widths of the embeddings.
    field: int
    position: int = 5
    layers: int = 1
    heads: int = 1
    feed_forward: int = 0
    dropout: float = 0.1
    learning_rate: float = 0.003
    # Weight decay, as the epochs in which it shrinks a weight by a factor e. So a small corpus gets more of it.
    memory: float = math.inf
    warm_up: int = 1  # Updates until the learning rate is reached.
    batch: int = 48
    epochs: int = 36
    updates: int | None = 6000  # A large corpus stops here, before its epochs are done.
    patience: int = 4  # Epochs without a better validation loss.


_RECURRENT = {
    Size.SMALL: Preset(word=96, field=32, width=192, dropout=0.2, memory=7),
    Size.PAPER: Preset(word=400, field=50, width=700, dropout=0.3, epochs=10, updates=None),
}
_TRANSFORMER = {
    Size.SMALL: Preset(
        word=96, field=32, width=96, layers=2, heads=4, feed_forward=192,
        learning_rate=0.002, warm_up=100, memory=10, epochs=24,
    ),
    Size.PAPER: Preset(
        word=400, field=50, width=512, layers=3, heads=8, feed_forward=2048,
        learning_rate=0.0003, warm_up=100, epochs=24, updates=None,
    ),
}  # fmt: skip
# The verifier's network, which is the same for every architecture.
READER = Preset(word=32, field=0, width=96, learning_rate=0.007, memory=30, epochs=20, updates=2500, patience=8)


def preset_for(architecture: Architecture, size: Size) -> Preset:
    return (_RECURRENT if architecture.is_recurrent else _TRANSFORMER)[size]
