"""A stage run by PyTorch itself, behind the interface that the beam search asks for."""

import torch

from nlg_server.networks.stage import Stage
from nlg_server.search import Floats
from nlg_server.vocabulary import Ids


class EagerDecoder:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage.eval()

    @torch.inference_mode()
    def start(self, act: Ids, plan: Ids) -> list[Floats]:
        return [tensor.numpy() for tensor in self._stage.start(torch.from_numpy(act), torch.from_numpy(plan))]

    @torch.inference_mode()
    def step(self, words: Ids, state: Floats, memory: list[Floats]) -> list[Floats]:
        return [tensor.numpy() for tensor in self._stage.step(*map(torch.from_numpy, (words, state, *memory)))]
