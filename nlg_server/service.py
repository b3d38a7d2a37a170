"""The requests that `/generate` and `sofra-nlg say` take, and the models that answer them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec

from nlg_server.corpus import read_pairs
from nlg_server.fallback import OWN_CORPUS, is_own
from nlg_server.generator import MAX_CONTENT_WORDS, Generator, Reply
from nlg_server.model import Mode, Model
from sofra.acts import MAX_CHARACTERS, Act, InvalidAct, SlotValue, validate

UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
REHEARSED_SLOTS = 4

Word = Annotated[str, msgspec.Meta(max_length=50)]
Pronunciations = dict[str, Annotated[str, msgspec.Meta(max_length=MAX_CHARACTERS)]]


class Request(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    act: Act
    mode: Mode | None = None
    content_words: Annotated[list[Word], msgspec.Meta(max_length=MAX_CONTENT_WORDS)] | None = None
    seed: int | None = None
    pronunciations: Pronunciations | None = None


def read_request(line: bytes) -> Request:
    """Raises InvalidAct, or one of UNREADABLE."""
    fields = msgspec.json.decode(line, type=dict[str, Any])
    if isinstance(act := fields.get("act"), dict) and isinstance(slots := act.get("slots"), dict):
        read_slots(slots)
    return msgspec.convert(fields, Request)


def read_slots(slots: dict[str, Any]) -> dict[str, SlotValue]:
    """Checked one by one, because msgspec's own message leaves out the key."""
    for name, value in slots.items():
        try:
            msgspec.convert(value, SlotValue)
        except msgspec.ValidationError as error:
            raise InvalidAct(f"the slot {name[:50]!r} has the wrong kind of value: {error}") from error
    return slots


class Service:
    """The two shipped models or, given a folder, that model for every mode."""

    def __init__(self, mode: Mode = Mode.SEQ2SEQ, folder: Path | None = None) -> None:
        self.mode = mode
        self._custom = Generator(Model.load(folder)) if folder else None
        self._generators = {each: self._custom or Generator.shipped(each) for each in Mode}

    def rehearse(self) -> Iterator[Reply]:
        """Words one act after another of the corpus's simpler shapes, so that a diner finds them in the cache."""
        if self._custom is None:
            acts = (pair.act for pair in read_pairs(OWN_CORPUS, "train") if len(pair.act.slots) <= REHEARSED_SLOTS)
            yield from map(self._generators[self.mode].generate, sorted(acts, key=lambda act: len(act.slots)))

    def answer(self, request: Request) -> Reply:
        """Raises InvalidAct."""
        if self._custom is None:
            validate(request.act)
        elif not is_own(request.act):
            _require_known(request.act, self._custom.model)
        generator = self._generators[request.mode or self.mode]
        return generator.generate(request.act, request.seed or 0, request.content_words or (), request.pronunciations)


def _require_known(act: Act, model: Model) -> None:
    manifest = model.manifest
    if act.type not in manifest.labels.types:
        raise InvalidAct(f"the model knows no act type {act.type[:50]!r}")
    for slot, _ in manifest.scheme.delexicalize(act)[0].fields:
        if slot not in manifest.vocabularies.fields.ids:
            raise InvalidAct(f"the model knows no slot {slot[:50]!r}")
