"""`sofra-nlg train`: from a corpus folder to a model folder."""

import random
from collections import defaultdict
from itertools import compress
from pathlib import Path

import msgspec
import torch
from msgspec.structs import replace
from rich.console import Console

from nlg_server.corpus import Pair, read_pairs, read_scheme
from nlg_server.errors import NlgError
from nlg_server.graphs import Graph
from nlg_server.model import MANIFEST, READER, USAGE, Manifest
from nlg_server.networks.build import build
from nlg_server.presets import Architecture, Size, preset_for
from nlg_server.text.scheme import Scheme
from nlg_server.text.tokens import slots_in
from nlg_server.training.attesting import usage_by_type
from nlg_server.training.examples import Example, complete, examples_of, spellings_of
from nlg_server.training.export import export_reader, export_stage
from nlg_server.training.lemmas import content_lemmas
from nlg_server.training.loop import fit
from nlg_server.training.reading import train_reader
from nlg_server.training.writing import vocabularies_of, writing_task
from nlg_server.verifier import Verifier

SPARE_WORDS = 10  # A sentence may be this much longer than any in training.


def train(
    corpus: Path,
    architecture: Architecture,
    size: Size,
    seed: int,
    out: Path,
    placeholders: frozenset[str] | None = None,
) -> None:
    """`placeholders` limits which verbatim slots are delexicalized; the network writes the others out."""
    pairs, valid_pairs = read_pairs(corpus, "train"), read_pairs(corpus, "valid")
    scheme = complete(read_scheme(corpus), pairs)
    if placeholders is not None:
        scheme = replace(scheme, spelled=tuple(slot for slot in scheme.verbatim if slot not in placeholders))
    _report(f"types of act: {', '.join(map(repr, sorted({pair.act.type for pair in pairs})))}")
    _report(f"verbatim slots: {', '.join(scheme.verbatim) or 'none'}")
    examples, valid = _usable(pairs, scheme, "train"), _usable(valid_pairs, scheme, "valid")
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / MANIFEST).unlink(missing_ok=True)  # It is written last, so an interrupted run leaves no half of a model.
    except OSError as error:
        raise NlgError(f"cannot create {out}: {error.strerror}") from error

    _seed(seed)
    reader, labels = train_reader(examples, valid)
    export_reader(reader, out / READER)
    verifier = Verifier(labels, Graph(out / READER))
    examples, valid = _faithful(examples, verifier), _faithful(valid, verifier)

    _seed(seed)  # Again, so that a change to the verifier's training leaves the generator's start alone.
    sentences = [example.sentence for example in examples]
    lemmas = {} if architecture.is_recurrent else content_lemmas(sentences, scheme.language)
    vocabularies, preset = vocabularies_of(examples, lemmas), preset_for(architecture, size)
    stages = build(architecture, vocabularies, preset)
    network = torch.nn.ModuleDict(stages)
    fit(network, writing_task(examples, valid, vocabularies, lemmas), preset)

    manifest = Manifest(
        architecture,
        size,
        seed,
        parameters=sum(parameter.numel() for parameter in network.parameters()),
        max_length=max(map(len, sentences)) + SPARE_WORDS,
        scheme=scheme,
        vocabularies=vocabularies,
        labels=labels,
        spellings=spellings_of(pairs, scheme, vocabularies.sentence.words),
        lemmas=lemmas,
    )
    for name, stage in stages.items():
        export_stage(stage, out, name)
    encoded = [(example.shape, vocabularies.sentence.encode(example.sentence)) for example in examples]
    usage = usage_by_type(encoded, vocabularies.sentence)
    for name, content in ((USAGE, usage), (MANIFEST, manifest)):
        (out / name).write_bytes(msgspec.json.encode(content, order="deterministic") + b"\n")


def _seed(seed: int) -> None:
    random.seed(seed)
    torch.manual_seed(seed)


def _usable(pairs: list[Pair], scheme: Scheme, split: str) -> list[Example]:
    examples = examples_of(pairs, scheme)
    rule = "quote each of their verbatim values once"
    if not examples:
        raise NlgError(f"no sentences of {split}.jsonl {rule}; see `verbatim` in corpus.json")
    _report(f"{split}: {len(examples)} of {len(pairs)} pairs {rule}")
    return examples


def _faithful(examples: list[Example], verifier: Verifier) -> list[Example]:
    """People leave facts out and get them wrong, and a generator would learn to do as they do."""
    by_shape = defaultdict(list)
    for example in examples:
        by_shape[example.shape].append(example)
    kept: list[Example] = []
    for shape, group in by_shape.items():
        verdicts = verifier.check(shape, set(slots_in(group[0].masked)), [example.masked for example in group])
        kept += compress(group, (not verdict.missing and not verdict.redundant for verdict in verdicts))
    _report(f"{len(kept)} of {len(examples)} pairs state the facts of their acts and no others")
    return kept or examples


def _report(line: str) -> None:
    Console(stderr=True).print(line, markup=False, highlight=False, soft_wrap=True)
