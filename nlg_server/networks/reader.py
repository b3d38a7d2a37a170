"""The verifier's network: from a sentence back to its act."""

import torch
from torch import Tensor, nn

from nlg_server.networks.embedding import padding_bias
from nlg_server.presets import Preset
from nlg_server.text.tokens import read_placeholder
from nlg_server.verifier import Labels
from nlg_server.vocabulary import PAD, UNK

WINDOW = 5


class Reader(nn.Module):
    """Reads a sentence three ways.

    As a whole, which tells its type and whose level is whose. Phrase by phrase, which counts each fact's mentions.
    And with its placeholders blanked, which tells whether the words around a value give it its slot's meaning.
    """

    blanked: Tensor

    def __init__(self, labels: Labels, preset: Preset) -> None:
        super().__init__()
        self.sizes = len(labels.types) + 1, len(labels.facts), len(labels.slots)  # The last type is "none of them".
        self.words = nn.Embedding(len(labels.words), preset.word, padding_idx=PAD)
        self.types = nn.Embedding.from_pretrained(torch.zeros(len(labels.types), preset.width), freeze=False)
        self.phrases = nn.Conv1d(preset.word, preset.width, WINDOW, padding=WINDOW // 2)
        self.clauses = nn.Conv1d(preset.width, preset.width, 3, padding=3, dilation=3)
        self.as_whole = nn.Linear(2 * preset.width, sum(self.sizes[:2]))
        # A corpus may have no facts or no slots, and a layer needs an output.
        self.in_phrase = nn.Linear(preset.width, max(1, len(labels.facts)))
        self.in_blanks = nn.Linear(preset.width, max(1, len(labels.slots)))
        self.dropout = nn.Dropout(preset.dropout)
        blanked = [UNK if read_placeholder(word) else index for index, word in enumerate(labels.words.words)]
        self.register_buffer("blanked", torch.tensor(blanked))

    def forward(self, words: Tensor, act_type: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The logits of types, facts and slots, each (batch, labels), and of mentions (batch, words, facts)."""
        types, facts, slots = self.sizes
        padding = padding_bias(words)  # (batch, 1, words)
        typed = self.types(act_type).unsqueeze(2)  # (batch, width, 1)
        phrases = self._phrases(words) + padding  # (batch, width, words)
        clauses = self.clauses(phrases.relu()) + padding
        whole = self.as_whole(torch.cat([phrases, clauses], dim=1).amax(-1).relu())
        blanks = self.in_blanks((self._phrases(self.blanked[words]) + typed + padding).amax(-1).relu())
        mentions = self.in_phrase((phrases + typed).relu().transpose(1, 2)) + padding.transpose(1, 2)
        return whole[:, :types], whole[:, types:], blanks[:, :slots], mentions[..., :facts]

    def read(self, words: Tensor, act_type: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The types' logits, the probability of each fact and slot, and the expected mentions of each fact."""
        types, facts, slots, mentions = self(words, act_type)
        return types, facts.sigmoid(), slots.sigmoid(), mentions.sigmoid().sum(dim=1)

    def _phrases(self, words: Tensor) -> Tensor:
        return self.phrases(self.dropout(self.words(words)).transpose(1, 2))
