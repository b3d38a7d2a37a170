"""The input embedding that all five architectures share."""

import torch
from torch import Tensor, nn

from nlg_server.presets import Preset
from nlg_server.vocabulary import MAX_POSITION, PAD, Vocabularies

MASKED = -1e4  # Added to an attention score, it leaves no weight.


class FieldEmbedding(nn.Module):
    """A word of an act, with its field and its position from both ends of the value."""

    def __init__(self, vocabularies: Vocabularies, preset: Preset) -> None:
        super().__init__()
        self.word = nn.Embedding(len(vocabularies.act), preset.word)
        self.field = nn.Embedding(len(vocabularies.fields), preset.field)
        self.start = nn.Embedding(MAX_POSITION + 1, preset.position)
        self.end = nn.Embedding(MAX_POSITION + 1, preset.position)
        self.width = preset.word + preset.field + 2 * preset.position

    def forward(self, act: Tensor) -> Tensor:  # (batch, words, 4) -> (batch, words, word + field + 2 * position)
        words, fields, starts, ends = act.unbind(-1)
        return torch.cat([self.word(words), self.field(fields), self.start(starts), self.end(ends)], dim=-1)


class TiedEmbedding(nn.Module):
    """A decoder's words. One matrix embeds them and scores them, which a small corpus can fill."""

    def __init__(self, words: int, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(words, width) * width**-0.5)
        self.bias = nn.Parameter(torch.zeros(words))
        self.scale = width**0.5

    def forward(self, words: Tensor) -> Tensor:  # (batch, length) -> (batch, length, width)
        return nn.functional.embedding(words, self.weight) * self.scale

    def logits(self, hidden: Tensor) -> Tensor:  # (batch, length, width) -> (batch, length, words)
        return nn.functional.linear(hidden, self.weight, self.bias)


def padding_bias(words: Tensor) -> Tensor:  # (batch, words) -> (batch, 1, words)
    return (words == PAD).unsqueeze(1) * MASKED
