"""A corpus: a folder with `train.jsonl`, `valid.jsonl`, `test.jsonl` and perhaps `corpus.json`."""

import re
from pathlib import Path

import msgspec

from nlg_server.errors import NlgError
from nlg_server.text.scheme import Scheme
from sofra.acts import Act


class Pair(msgspec.Struct, frozen=True):
    act: Act
    text: str

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise ValueError("the text is empty")


def read_pairs(folder: Path, split: str) -> list[Pair]:
    path = folder / f"{split}.jsonl"
    pairs = []
    for number, line in enumerate(_read(path).split("\n"), start=1):
        if line.strip():
            try:
                pairs.append(msgspec.json.decode(line, type=Pair))
            except msgspec.DecodeError as error:
                raise NlgError(f"{path}, line {number}: {error}") from error
    if not pairs:
        raise NlgError(f"{path} has no pairs")
    return pairs


def read_scheme(folder: Path) -> Scheme:
    path = folder / "corpus.json"
    if not path.exists():
        return Scheme()
    try:
        scheme = msgspec.json.decode(_read(path), type=Scheme)
        re.compile(scheme.capitalized or "")
    except (msgspec.DecodeError, re.error) as error:
        raise NlgError(f"{path}: {error}") from error
    return scheme


def references(pairs: list[Pair]) -> list[tuple[Act, list[str]]]:
    """Each different act with all of its sentences."""
    groups: dict[bytes, tuple[Act, list[str]]] = {}
    for pair in pairs:
        groups.setdefault(msgspec.json.encode(pair.act, order="sorted"), (pair.act, []))[1].append(pair.text)
    return list(groups.values())


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise NlgError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise NlgError(f"{path} is not UTF-8 text; save it as UTF-8") from error
