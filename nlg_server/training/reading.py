"""Teaching the verifier's network to read an act back from its sentence."""

import random
from typing import NamedTuple

import torch
from msgspec.structs import replace
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, logsigmoid

from nlg_server.networks.reader import Reader
from nlg_server.presets import READER
from nlg_server.text.tokens import slots_in
from nlg_server.training.examples import Example
from nlg_server.training.loop import Task, fit, padded
from nlg_server.verifier import Labels
from nlg_server.vocabulary import Vocabulary

SAMPLE = 5000  # Sentences that are enough to set the thresholds.
READABLE, CLEAN = 0.8, 0.98  # What the typical sentence with a fact must get.
MAX_REPEATS = 3
GARBLE_ONE_IN = 3
ENDINGS = (2, 3, 3, 3)  # END with the punctuation mark, or with the last word too.


class Labelled(NamedTuple):
    words: Tensor
    type: Tensor  # (1,)
    facts: Tensor  # (facts,): 1 for each that the act has
    slots: Tensor  # (slots,): likewise


def train_reader(train: list[Example], valid: list[Example]) -> tuple[Reader, Labels]:
    labels = Labels(
        Vocabulary.of(example.masked for example in train),
        types=tuple(sorted({example.shape.type for example in train})),
        facts=tuple(sorted({fact for example in train for fact in example.shape.facts})),
        slots=tuple(sorted({slot for example in train for slot in slots_in(example.masked)})),
    )
    known = [example for example in valid if example.shape.type in labels.types] or train
    labelled, held_out = ([_labelled(example, labels) for example in examples] for examples in (train, known))
    reader = Reader(labels, READER)
    fit(reader, Task("verifier", _balanced(labelled), held_out, lambda item: len(item.words), _loss), READER)
    return reader, replace(labels, thresholds=_thresholds(reader, labelled, held_out))


def _labelled(example: Example, labels: Labels) -> Labelled:
    quoted = slots_in(example.masked)
    return Labelled(
        torch.tensor(labels.encode(example.masked)),
        torch.tensor([labels.types.index(example.shape.type)]),
        torch.tensor([float(fact in example.shape.facts) for fact in labels.facts]),
        torch.tensor([float(slot in quoted) for slot in labels.slots]),
    )


def _balanced(labelled: list[Labelled]) -> list[Labelled]:
    """A sentence with a rare fact comes up more often, or the network would take that fact for a commoner one."""
    counts = torch.stack([item.facts for item in labelled]).sum(dim=0)
    if not len(counts):
        return labelled
    repeats = (counts.max() / counts).sqrt().clamp(max=MAX_REPEATS)
    return [item for item in labelled for _ in range(max(1, int((repeats * item.facts).max())))]


def _collate(reader: nn.Module, batch: list[Labelled]) -> Labelled:
    words, types, facts, slots = (padded(column, reader) for column in zip(*batch, strict=True))
    return Labelled(words, types.squeeze(1), facts, slots)


def _loss(reader: nn.Module, batch: list[Labelled]) -> Tensor:
    truth = _collate(reader, batch)
    types, facts, slots, mentions = (logits.float() for logits in reader(truth.words, truth.type))
    # Nobody marked where a fact is said, only that exactly one place says it, or none.
    log_none = logsigmoid(-mentions).sum(dim=1)
    log_one = log_none + mentions.logsumexp(dim=1)
    return (
        cross_entropy(types, truth.type, reduction="sum")
        + binary_cross_entropy_with_logits(facts, truth.facts, reduction="sum")
        + binary_cross_entropy_with_logits(slots, truth.slots, reduction="sum")
        - torch.where(truth.facts > 0, log_one, log_none).sum()
        + _garbled_loss(reader, batch)
    ) / len(batch)


def _garbled_loss(reader: nn.Module, batch: list[Labelled]) -> Tensor:
    """Sentences that end like another type's are of no type. Otherwise "tek" would be enough for "tek yer yok"."""
    garbled = []
    for item, donor in zip(batch[::GARBLE_ONE_IN], reversed(batch), strict=False):
        cut = -random.choice(ENDINGS)
        if item.type != donor.type and not item.words[cut:].equal(donor.words[cut:]):
            garbled.append(item._replace(words=torch.cat([item.words[:cut], donor.words[cut:]])))
    if not garbled:
        return torch.zeros(())
    inputs = _collate(reader, garbled)
    return -reader(inputs.words, inputs.type)[0].float().log_softmax(-1)[:, -1].sum()


@torch.no_grad()
def _thresholds(reader: Reader, train: list[Labelled], valid: list[Labelled]) -> tuple[float, ...]:
    """Half of what a typical sentence with the fact gets; but in a clean corpus, nearly what almost all of them get.

    A fact that the corpus's own sentences do not tell from its absence cannot be demanded of the generator's.
    """
    said, held_out = (_probabilities(reader, labelled[:: len(labelled) // SAMPLE + 1]) for labelled in (train, valid))
    if not said.numel():
        return ()
    typical = said.nanquantile(0.5, dim=0).nan_to_num(1)
    thresholds = torch.where(typical >= READABLE, typical / 2, 0)
    if typical.min() >= CLEAN:
        thresholds = thresholds.maximum(0.9 * held_out.nanquantile(0.05).nan_to_num(0))
    return tuple(round(threshold, 3) for threshold in thresholds.tolist())


def _probabilities(reader: Reader, labelled: list[Labelled]) -> Tensor:  # (sentences, facts): NaN unless the act has it
    truth = _collate(reader, labelled)
    return reader.read(truth.words, truth.type)[1].where(truth.facts > 0, torch.nan)
