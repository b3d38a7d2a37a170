"""The transformer stages of Kong et al.'s TSDG, and of its ablation with one ordinary decoder."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, cast

import torch
from torch import Tensor, nn

from nlg_server.networks.embedding import MASKED, FieldEmbedding, TiedEmbedding, padding_bias
from nlg_server.networks.stage import Stage
from nlg_server.presets import Preset
from nlg_server.vocabulary import Vocabularies

Module = TypeVar("Module", bound=nn.Module)


def _listed(modules: Iterable[Module]) -> Sequence[Module]:
    """A ModuleList that keeps the type of its items."""
    return cast(Sequence[Module], nn.ModuleList(modules))


def positional(positions: Tensor, width: int) -> Tensor:  # (length,) -> (length, width)
    angles = positions.unsqueeze(1) * 10000 ** (-torch.arange(0, width, 2, device=positions.device) / width)
    return torch.cat([angles.sin(), angles.cos()], dim=-1)


class MultiHeadAttention(nn.Module):
    """Attention with its residual and layer norm. Keys and values are projected apart, so that they can be kept."""

    def __init__(self, preset: Preset) -> None:
        super().__init__()
        self.heads, self.head_width = preset.heads, preset.width // preset.heads
        self.query = nn.Linear(preset.width, preset.width)
        self.keys_values = nn.Linear(preset.width, 2 * preset.width)
        self.output = nn.Linear(preset.width, preset.width)
        self.dropout = nn.Dropout(preset.dropout)
        self.norm = nn.LayerNorm(preset.width)

    def project(self, source: Tensor) -> Tensor:  # (batch, length, width) -> (batch, 2 * heads, length, head width)
        return self._by_head(self.keys_values(source), 2 * self.heads)

    def forward(self, hidden: Tensor, projected: Tensor, bias: Tensor) -> Tensor:  # (batch, length, width)
        keys, values = projected.split(self.heads, dim=1)
        queries = self._by_head(self.query(hidden), self.heads) * self.head_width**-0.5
        weights = (queries @ keys.transpose(2, 3) + bias.unsqueeze(1)).softmax(-1)
        attended = (weights @ values).transpose(1, 2).flatten(2)
        return self.norm(hidden + self.dropout(self.output(attended)))

    def _by_head(self, joined: Tensor, heads: int) -> Tensor:
        return joined.reshape(joined.size(0), -1, heads, self.head_width).transpose(1, 2)


class FeedForward(nn.Module):
    def __init__(self, preset: Preset) -> None:
        super().__init__()
        self.block = nn.Sequential(
            nn.Linear(preset.width, preset.feed_forward),
            nn.ReLU(),
            nn.Linear(preset.feed_forward, preset.width),
            nn.Dropout(preset.dropout),
        )
        self.norm = nn.LayerNorm(preset.width)

    def forward(self, hidden: Tensor) -> Tensor:
        return self.norm(hidden + self.block(hidden))


class Layer(nn.Module):
    """Self-attention, attention over each source in turn, then the feed-forward block. An encoder's has no source."""

    def __init__(self, preset: Preset, sources: int) -> None:
        super().__init__()
        self.own = MultiHeadAttention(preset)
        self.sources = _listed(MultiHeadAttention(preset) for _ in range(sources))
        self.feed_forward = FeedForward(preset)

    def forward(self, hidden: Tensor, own: Tensor, bias: Tensor, memory: Iterator[Tensor]) -> Tensor:
        """`own` is the keys and values of the words so far. `memory` gives each source's, and then its padding."""
        hidden = self.own(hidden, own, bias)
        for attention in self.sources:
            hidden = attention(hidden, next(memory), next(memory))
        return self.feed_forward(hidden)


class Encoder(nn.Module):
    def __init__(self, embedding: nn.Module, preset: Preset) -> None:
        super().__init__()
        self.embedding, self.width = embedding, preset.width
        self.layers = _listed(Layer(preset, sources=0) for _ in range(preset.layers))
        self.dropout = nn.Dropout(preset.dropout)

    def forward(self, source: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:  # states (batch, words, width), padding
        positions, padding = torch.arange(words.size(1), device=words.device), padding_bias(words)
        hidden = self.dropout(self.embedding(source) + positional(positions, self.width))
        for layer in self.layers:
            hidden = layer(hidden, layer.own.project(hidden), padding, iter(()))
        return hidden, padding


class Transformer(Stage):
    """A decoder over the act and, given a second encoder, over the content words before it."""

    def __init__(self, words: int, preset: Preset, act_encoder: Encoder, plan_encoder: Encoder | None = None) -> None:
        super().__init__()
        self.preset, self.act_encoder, self.plan_encoder = preset, act_encoder, plan_encoder
        self.words = TiedEmbedding(words, preset.width)
        self.layers = _listed(Layer(preset, sources=2 if plan_encoder else 1) for _ in range(preset.layers))
        self.dropout = nn.Dropout(preset.dropout)

    def start(self, act: Tensor, plan: Tensor) -> tuple[Tensor, ...]:
        sources = [self.plan_encoder(plan, plan)] if self.plan_encoder else []
        sources.append(self.act_encoder(act, act[..., 0]))
        memory = [
            tensor
            for layer in self.layers
            for attention, (states, padding) in zip(layer.sources, sources, strict=True)
            for tensor in (attention.project(states), padding)
        ]
        # The state is each layer's keys and values so far: (batch, layers, 2 * heads, 0 words, head width).
        return torch.stack([memory[0][:, :, :0]] * len(self.layers), dim=1), *memory

    def advance(self, words: Tensor, state: Tensor, *memory: Tensor) -> tuple[Tensor, Tensor]:
        seen = torch.arange(state.size(3) + words.size(1), device=words.device)
        positions = torch.arange(words.size(1), device=words.device) + state.size(3)
        future = (seen > positions.unsqueeze(1)).unsqueeze(0) * MASKED  # (1, length, seen)
        hidden = self.dropout(self.words(words) + positional(positions, self.preset.width))
        remembered = iter(memory)
        kept = []
        for index, layer in enumerate(self.layers):
            kept.append(torch.cat([state[:, index], layer.own.project(hidden)], dim=2))
            hidden = layer(hidden, kept[-1], future, remembered)
        return self.words.logits(hidden), torch.stack(kept, dim=1)


def act_encoder(vocabularies: Vocabularies, preset: Preset) -> Encoder:
    embedding = FieldEmbedding(vocabularies, preset)
    return Encoder(nn.Sequential(embedding, nn.Linear(embedding.width, preset.width)), preset)


def two_stages(vocabularies: Vocabularies, preset: Preset) -> tuple[Transformer, Transformer]:
    """TSDG: the first stage writes the content words, the second the sentence. They share the act's encoder."""
    shared = act_encoder(vocabularies, preset)
    planner = Transformer(len(vocabularies.plan), preset, shared)
    return planner, Transformer(len(vocabularies.sentence), preset, shared, Encoder(planner.words, preset))
