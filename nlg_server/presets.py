"""The architectures, and the sizes and training settings of each preset."""

from dataclasses import dataclass, replace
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
    word: int  # The widths of the four embeddings.
    field: int
    position: int
    width: int  # LSTM units, or the transformer's width.
    layers: int = 1
    heads: int = 1
    feed_forward: int = 0
    dropout: float = 0.3
    learning_rate: float = 0.003
    warm_up: int = 1  # Updates until the learning rate is reached.
    batch: int = 48
    epochs: int = 60
    updates: int | None = 6000  # A large corpus stops here, before its epochs are done.
    patience: int = 4  # Epochs without a better validation loss.


_RECURRENT = {
    Size.SMALL: Preset(word=96, field=32, position=5, width=192, learning_rate=0.0015, patience=6),
    Size.PAPER: Preset(word=400, field=50, position=5, width=700, epochs=10, updates=None),
}
_SMALL_TRANSFORMER = Preset(
    word=96, field=32, position=5, width=96, layers=2, heads=4, feed_forward=192, dropout=0.15, warm_up=100
)
_TRANSFORMER = {
    Size.SMALL: _SMALL_TRANSFORMER,
    Size.PAPER: replace(
        _SMALL_TRANSFORMER,
        word=400, field=50, width=512, layers=3, heads=8, feed_forward=2048, learning_rate=0.0003, updates=None,
    ),
}  # fmt: skip
# The verifier's network, which is the same for every architecture.
READER = Preset(word=32, field=0, position=0, width=96, dropout=0.2, learning_rate=0.005, epochs=30, updates=2500)


def preset_for(architecture: Architecture, size: Size) -> Preset:
    return (_RECURRENT if architecture.is_recurrent else _TRANSFORMER)[size]
