"""Teaching the verifier's network to read an act back from its sentence."""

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

CALIBRATION_SAMPLE = 5000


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
    fit(reader, Task("verifier", labelled, held_out, lambda item: len(item.words), _loss), READER)
    return reader, replace(labels, thresholds=_thresholds(reader, labelled[:: len(train) // CALIBRATION_SAMPLE + 1]))


def _labelled(example: Example, labels: Labels) -> Labelled:
    quoted = slots_in(example.masked)
    return Labelled(
        torch.tensor(labels.encode(example.masked)),
        torch.tensor([labels.types.index(example.shape.type)]),
        torch.tensor([float(fact in example.shape.facts) for fact in labels.facts]),
        torch.tensor([float(slot in quoted) for slot in labels.slots]),
    )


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
    ) / len(batch)


@torch.no_grad()
def _thresholds(reader: Reader, sample: list[Labelled]) -> tuple[float, ...]:
    """Half of the probability that a typical sentence with the fact gets."""
    truth = _collate(reader, sample)
    said = reader.read(truth.words, truth.type)[1]
    medians = (column[having > 0].median() for column, having in zip(said.T, truth.facts.T, strict=True))
    return tuple(round(median.nan_to_num(1).item() / 2, 3) for median in medians)
