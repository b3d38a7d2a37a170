"""Teaching the stages to write: their vocabularies, targets and loss."""

import random
from collections.abc import Mapping
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from nlg_server.text.tokens import Tokens, placeholder, read_placeholder
from nlg_server.training.examples import Example
from nlg_server.training.loop import Task, padded
from nlg_server.vocabulary import END, PAD, START, Vocabularies, Vocabulary, flatten

FULL_VOCABULARY = 1500  # Above this many different words, the rare ones are read as unknown.
THINNED_PLANS = 0.25


@dataclass(frozen=True)
class Encoded:
    act: Tensor  # (words, 4)
    plan: Tensor  # START, the content words, END
    sentence: Tensor  # START, the words, END


def plan_of(sentence: Tokens, lemmas: Mapping[str, str]) -> Tokens:
    """TSDG's first target: the sentence's content words and bare placeholders, in order."""
    words = (placeholder(found[0]) if (found := read_placeholder(word)) else lemmas.get(word) for word in sentence)
    return tuple(filter(None, words))


def vocabularies_of(examples: list[Example], lemmas: Mapping[str, str]) -> Vocabularies:
    acts = [flatten(example.shape) for example in examples]
    return Vocabularies(
        act=Vocabulary.of(words for act in acts for _, words in act),
        fields=Vocabulary.of([field for field, _ in act] for act in acts),
        plan=_vocabulary([plan_of(example.sentence, lemmas) for example in examples]),
        sentence=_vocabulary([example.sentence for example in examples]),
    )


def writing_task(
    train: list[Example], valid: list[Example], vocabularies: Vocabularies, lemmas: Mapping[str, str]
) -> Task[Encoded]:
    def encode(example: Example) -> Encoded:
        return Encoded(
            torch.from_numpy(vocabularies.encode_act(example.shape)),
            torch.tensor([START, *vocabularies.plan.encode(plan_of(example.sentence, lemmas)), END]),
            torch.tensor([START, *vocabularies.sentence.encode(example.sentence), END]),
        )

    return Task("generator", [*map(encode, train)], [*map(encode, valid)], lambda item: len(item.sentence), _loss)


def _vocabulary(sentences: list[Tokens]) -> Vocabulary:
    full = Vocabulary.of(sentences)
    return full if len(full) <= FULL_VOCABULARY else Vocabulary.of(sentences, min_count=2)


def _loss(stages: nn.Module, batch: list[Encoded]) -> Tensor:
    """The sum of the stages' cross-entropies."""
    act = padded([item.act for item in batch], stages)
    thin = stages.training and hasattr(stages, "plan")
    plan = padded([_thinned(item.plan) if thin else item.plan for item in batch], stages)
    losses = []
    for name, stage in stages.named_children():
        target = padded([getattr(item, name) for item in batch], stages)
        logits = stage(act, plan, target[:, :-1])  # (batch, length, vocabulary)
        losses.append(nn.functional.cross_entropy(logits.flatten(0, 1), target[:, 1:].flatten(), ignore_index=PAD))
    return torch.stack(losses).sum()


def _thinned(plan: Tensor) -> Tensor:
    """Now and then only some of the content words. A caller gives a few, and the facts must still come from the act."""
    if random.random() >= THINNED_PLANS:
        return plan
    kept = torch.rand(len(plan)) < random.random()
    kept[0] = kept[-1] = True
    return plan[kept]
