"""The exported networks, run by ONNX Runtime."""

from pathlib import Path

import numpy as np
import onnxruntime
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, InvalidProtobuf, NoSuchFile

from nlg_server.errors import NlgError
from nlg_server.search import Floats
from nlg_server.vocabulary import Ids


class Graph:
    """A graph whose inputs are named by position. The exporter drops those that it does not read."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        # The matrices are too small to gain from threads, and the assistant needs the other cores.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        except (Fail, InvalidArgument, InvalidProtobuf, NoSuchFile) as error:
            raise NlgError(f"{path} is missing or damaged") from error
        self._inputs = [(node.name, int(node.name.removeprefix("input_"))) for node in self._session.get_inputs()]
        self._outputs = [node.name for node in self._session.get_outputs()]

    def __call__(self, *inputs: np.ndarray) -> list[Floats]:
        return self._session.run(self._outputs, {name: inputs[position] for name, position in self._inputs})


class GraphDecoder:
    def __init__(self, folder: Path, stage: str) -> None:
        self._start, self._step = Graph(folder / f"{stage}_start.onnx"), Graph(folder / f"{stage}_step.onnx")

    def start(self, act: Ids, plan: Ids) -> list[Floats]:
        return self._start(act, plan)

    def step(self, words: Ids, state: Floats, memory: list[Floats]) -> list[Floats]:
        return self._step(words, state, *memory)
