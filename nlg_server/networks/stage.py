"""What the training loop, the exporter and the beam search ask of an architecture."""

from torch import Tensor, nn


class Stage(nn.Module):
    """An encoder with a decoder that writes one sequence. TSDG has two stages, the others one."""

    def start(self, act: Tensor, plan: Tensor) -> tuple[Tensor, ...]:
        """The decoder's first state, then its memory of the input. Only TSDG's second stage reads the plan."""
        raise NotImplementedError

    def advance(self, words: Tensor, state: Tensor, *memory: Tensor) -> tuple[Tensor, Tensor]:
        """The logits (batch, length, vocabulary) of what follows each word, and the state after the last.

        The state's first axis is the batch. A memory of one act serves a whole beam by broadcasting.
        """
        raise NotImplementedError

    def forward(self, act: Tensor, plan: Tensor, words: Tensor) -> Tensor:
        return self.advance(words, *self.start(act, plan))[0]

    def step(self, words: Tensor, state: Tensor, *memory: Tensor) -> tuple[Tensor, Tensor]:
        """One step of a search: the log-probabilities (beams, vocabulary) of the next word, and the new state."""
        logits, state = self.advance(words, state, *memory)
        return logits.squeeze(1).log_softmax(-1), state
