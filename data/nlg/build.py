"""Builds `corpus/` from `sentences/`: `python -m data.nlg.build`. It only fills in values; it writes no sentence."""

import random
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import msgspec

from data.nlg.values import Values
from nlg_server.corpus import Pair, read_scheme
from nlg_server.errors import NlgError
from nlg_server.text.relexicalize import relexicalize
from nlg_server.text.tokens import Tokens, parse_template, slots_in
from sofra.acts import Act, InvalidAct, SlotValue, validate
from sofra.turkish.letters import lower

FOLDER = Path(__file__).parent
SEED = 1
HELD_OUT = 10  # One sentence in ten is for validation, and one for the test.


@dataclass(frozen=True)
class Line:
    place: str
    shape: tuple[str, ...]  # The act's type, then its slots in alphabetical order.
    tokens: Tokens


def read_lines(folder: Path) -> list[Line]:
    """Each sentence once: two that differ only in case and punctuation count as the same."""
    lines: dict[Tokens, Line] = {}
    for path in sorted(folder.glob("*.tsv")):
        for number, row in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            place = f"{path.name}, line {number}"
            shape, _, sentence = row.partition("\t")
            if not shape.strip() or not sentence.strip():
                raise NlgError(f"{place}: expected a shape, a tab and a sentence")
            act_type, *slots = shape.split()
            line = Line(place, (act_type, *sorted(slots)), parse_template(sentence))
            lines.setdefault(tuple(lower(token) for token in line.tokens if len(token) > 1 or token.isalnum()), line)
    return list(lines.values())


def split(lines: list[Line], rng: random.Random) -> dict[str, list[Line]]:
    """By sentence, within each type of act. A type with fewer than ten sentences keeps them all for training."""
    by_type = defaultdict(list)
    for line in lines:
        by_type[line.shape[0]].append(line)
    splits: dict[str, list[Line]] = {"train": [], "valid": [], "test": []}
    for group in by_type.values():
        rng.shuffle(group)
        held = len(group) // HELD_OUT
        splits["test"] += group[:held]
        splits["valid"] += group[held : 2 * held]
        splits["train"] += group[2 * held :]
    return splits


def build(folder: Path = FOLDER) -> dict[str, list[Pair]]:
    rng = random.Random(SEED)
    values, scheme = Values(rng), read_scheme(folder / "corpus")
    corpus: dict[str, list[Pair]] = {}
    for name, lines in split(read_lines(folder / "sentences"), rng).items():
        corpus[name] = []
        acts: dict[tuple[str, ...], Act] = {}
        for line in sorted(lines, key=lambda line: line.shape):
            # Held-out sentences of one shape share their values, and so are references of one another.
            if name == "train" or line.shape not in acts:
                acts[line.shape] = _act(line, values)
            act = acts[line.shape]
            quoted = scheme.delexicalize(act)[1]
            if sorted(slots_in(line.tokens)) != sorted(quoted):
                raise NlgError(f"{line.place}: the sentence must have each of {', '.join(quoted)} once, and no other")
            corpus[name].append(Pair(act, relexicalize(line.tokens, quoted, scheme.grammar)))
    return corpus


def _act(line: Line, values: Values) -> Act:
    act_type, *slots = line.shape
    try:
        filled: dict[str, SlotValue] = values.fill(act_type, [slot for slot in slots if "=" not in slot])
        for name, value in (slot.split("=", 1) for slot in slots if "=" in slot):
            filled[name] = value.split("+") if "+" in value else value.replace("_", " ")
        validate(act := Act(act_type, filled))
    except (KeyError, InvalidAct) as error:
        raise NlgError(f"{line.place}: not a valid shape: {error}") from error
    return act


if __name__ == "__main__":
    try:
        for name, pairs in build().items():
            (FOLDER / "corpus" / f"{name}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(pairs))
            print(f"{name}: {len(pairs)} pairs")
    except NlgError as error:
        sys.exit(str(error))
