"""The LSTM architectures of Mecik et al.: plain, with attention, and structure-aware."""

import torch
from torch import Tensor, nn

from nlg_server.networks.embedding import FieldEmbedding, TiedEmbedding, padding_bias
from nlg_server.networks.stage import Stage
from nlg_server.presets import Preset
from nlg_server.vocabulary import PAD, Vocabularies


class Plain(Stage):
    """The decoder knows the act only through the encoder's last state."""

    contexts = 0  # How many vectors `attend` adds to the decoder's own.

    def __init__(self, vocabularies: Vocabularies, preset: Preset) -> None:
        super().__init__()
        self.act = FieldEmbedding(vocabularies, preset)
        self.words = TiedEmbedding(len(vocabularies.sentence), preset.word)
        self.encoder = self.build_encoder(preset)
        self.bridge = nn.Linear(preset.width, 2 * preset.width)
        self.decoder = nn.LSTM(preset.word, preset.width, batch_first=True)
        self.output = nn.Linear((1 + self.contexts) * preset.width, preset.word)
        self.dropout = nn.Dropout(preset.dropout)

    def build_encoder(self, preset: Preset) -> nn.Module:
        return nn.LSTM(self.act.width, preset.width, batch_first=True)

    def start(self, act: Tensor, plan: Tensor) -> tuple[Tensor, ...]:
        embedded = self.dropout(self.act(act))
        states = self.encoder(embedded)[0]  # (batch, words, width)
        last = states[torch.arange(act.size(0), device=act.device), (act[..., 0] != PAD).sum(1) - 1]
        return self.bridge(last).tanh(), *self.remember(embedded, states, padding_bias(act[..., 0]))

    def advance(self, words: Tensor, state: Tensor, *memory: Tensor) -> tuple[Tensor, Tensor]:
        hidden, cell = (half.contiguous() for half in state.unsqueeze(0).split(self.decoder.hidden_size, dim=-1))
        decoded, (hidden, cell) = self.decoder(self.dropout(self.words(words)), (hidden, cell))
        mixed = self.output(self.dropout(self.attend(decoded, *memory))).tanh()
        return self.words.logits(mixed), torch.cat([hidden, cell], dim=-1).squeeze(0)

    def remember(self, embedded: Tensor, states: Tensor, padding: Tensor) -> tuple[Tensor, ...]:
        return ()

    def attend(self, decoded: Tensor, *memory: Tensor) -> Tensor:  # (batch, length, (1 + contexts) * width)
        return decoded


class Attention(Plain):
    """At each word the decoder attends over the encoder's states."""

    contexts = 1

    def __init__(self, vocabularies: Vocabularies, preset: Preset) -> None:
        super().__init__(vocabularies, preset)
        self.keys = nn.Linear(preset.width, preset.width, bias=False)

    def remember(self, embedded: Tensor, states: Tensor, padding: Tensor) -> tuple[Tensor, ...]:
        return states, self.keys(states).transpose(1, 2), padding

    def attend(self, decoded: Tensor, *memory: Tensor) -> Tensor:
        states, *addressing = memory
        return torch.cat([decoded, self.weights(decoded, *addressing) @ states], dim=-1)

    def weights(self, decoded: Tensor, *addressing: Tensor) -> Tensor:  # (batch, length, words)
        keys, padding = addressing
        return (decoded @ keys + padding).softmax(-1)


class FieldGatedLSTM(nn.Module):
    """Liu et al.'s encoder: the field and positions of a word write to the cell through a gate of their own."""

    def __init__(self, word: int, field: int, width: int) -> None:
        super().__init__()
        self.word = word
        self.from_word = nn.Linear(word, 4 * width)
        self.from_hidden = nn.Linear(width, 4 * width, bias=False)
        self.from_field = nn.Linear(field, 2 * width)

    def forward(self, embedded: Tensor) -> tuple[Tensor]:  # (batch, words, width), in a tuple as nn.LSTM's are
        words = self.from_word(embedded[..., : self.word])
        field_gate, field_value = self.from_field(embedded[..., self.word :]).chunk(2, dim=-1)
        return (_gated_states(words, field_gate.sigmoid() * field_value.tanh(), self.from_hidden.weight),)


@torch.jit.script_if_tracing  # A plain trace would unroll the loop for one length of act.
def _gated_states(words: Tensor, fields: Tensor, from_hidden: Tensor) -> Tensor:
    hidden = cell = torch.zeros_like(fields[:, 0])
    states = []
    for at in range(words.size(1)):
        write, forget, read, value = (words[:, at] + hidden @ from_hidden.t()).chunk(4, dim=-1)
        cell = forget.sigmoid() * cell + write.sigmoid() * value.tanh() + fields[:, at]
        hidden = read.sigmoid() * cell.tanh()
        states.append(hidden)
    return torch.stack(states, dim=1)


class Structure(Attention):
    """A field-gated encoder, and dual attention: over the states and over the field embeddings."""

    def __init__(self, vocabularies: Vocabularies, preset: Preset) -> None:
        super().__init__(vocabularies, preset)
        self.word = preset.word
        self.field_keys = nn.Linear(self.act.width - preset.word, preset.width, bias=False)

    def build_encoder(self, preset: Preset) -> nn.Module:
        return FieldGatedLSTM(preset.word, self.act.width - preset.word, preset.width)

    def remember(self, embedded: Tensor, states: Tensor, padding: Tensor) -> tuple[Tensor, ...]:
        field_keys = self.field_keys(embedded[..., self.word :]).transpose(1, 2)
        return *super().remember(embedded, states, padding), field_keys

    def weights(self, decoded: Tensor, *addressing: Tensor) -> Tensor:
        keys, padding, field_keys = addressing
        # The renormalized product of two softmaxes is the softmax of the sum of their scores.
        return (decoded @ keys + decoded @ field_keys + padding).softmax(-1)
