"""Sentences as lower-case tokens, and back. A placeholder is a token such as `{name}` or `{name:loc}`."""

import re
import unicodedata
from collections.abc import Iterable

from nlg_server.text.language import Language
from sofra.turkish.letters import APOSTROPHES

Tokens = tuple[str, ...]

UNKNOWN = "<unk>"
SENTENCE_ENDS = frozenset(".!?…")

# A suffix with its apostrophe, a word or number, or a sign. Braces are signs, so no text reads as a placeholder.
_TOKEN = re.compile(r"(?<=[\w.])'\w+|[£$€₺%]?\w+(?:(?:-|(?<=\d)[.,:](?=\d))\w+)*|\S")
_PLACEHOLDER = re.compile(r"\{([^:]+)(?::(\w+))?\}")
_PLAIN_APOSTROPHES = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
_CLOSING = frozenset(".,;:!?…)'")


def split(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFC", text).translate(_PLAIN_APOSTROPHES))


def tokenize(text: str, language: Language) -> Tokens:
    return tuple(map(language.lower, split(text)))


def placeholder(slot: str, form: str | None = None) -> str:
    return f"{{{slot}:{form}}}" if form else f"{{{slot}}}"


def read_placeholder(token: str) -> tuple[str, str | None] | None:
    """The slot and the form of a placeholder; None for a word."""
    match = _PLACEHOLDER.fullmatch(token)
    return (match[1], match[2]) if match else None


def slots_in(tokens: Iterable[str]) -> list[str]:
    return [found[0] for found in map(read_placeholder, tokens) if found]


def parse_template(template: str) -> Tokens:
    """The tokens of a sentence that is written with placeholders. Its words keep their case."""
    parts = re.split(r"(\{\w+(?::\w+)?\})", template)
    return tuple(token for index, part in enumerate(parts) for token in ([part] if index % 2 else split(part)))


def needs_space(previous: str, token: str) -> bool:
    return token[0] not in _CLOSING and previous != "("
