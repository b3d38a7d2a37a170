"""PyTorch networks as ONNX graphs."""

import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from nlg_server.networks.reader import Reader
from nlg_server.networks.stage import Stage
from nlg_server.vocabulary import START


class _Method(nn.Module):
    """The exporter traces only `forward`."""

    def __init__(self, owner: nn.Module, method: Callable[..., tuple[Tensor, ...]]) -> None:
        super().__init__()
        self.owner, self.method = owner, method

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.method(*inputs)


def export_stage(stage: Stage, folder: Path, name: str) -> None:
    """Two graphs: one that reads the act, and one that takes a step for a whole beam."""
    # Two sets of inputs that differ in every size that may vary show which axes are dynamic.
    starts = [(torch.full((1, words, 4), 1), torch.full((1, words + 1), START)) for words in (3, 5)]
    steps = []
    with torch.no_grad():
        for beams, inputs in enumerate(starts, start=2):
            state, *memory = stage.start(*inputs)
            state = stage.advance(torch.full((beams, beams), START), state[[0] * beams], *memory)[1]
            steps.append((torch.full((beams, 1), START), state, *memory))
    _export(_Method(stage, stage.start), starts, folder / f"{name}_start.onnx")
    _export(_Method(stage, stage.step), steps, folder / f"{name}_step.onnx")


def export_reader(reader: Reader, path: Path) -> None:
    inputs = [(torch.full((batch, 2 * batch), START), torch.zeros(batch, dtype=torch.long)) for batch in (2, 3)]
    _export(_Method(reader, reader.read), inputs, path)


def _export(module: nn.Module, inputs: Sequence[tuple[Tensor, ...]], path: Path) -> None:
    dynamic = {
        f"input_{index}": {
            axis: f"input_{index}_{axis}" for axis in range(one.dim()) if one.size(axis) != other.size(axis)
        }
        for index, (one, other) in enumerate(zip(*inputs, strict=True))
    }
    # The tracing exporter takes a fraction of a second and keeps an LSTM as one operator, but it warns at length.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(module.eval(), inputs[0], path, input_names=list(dynamic), dynamic_axes=dynamic, dynamo=False)
