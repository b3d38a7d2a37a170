"""Turns a message into tokens that know their kind, value, form and place in the text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from sofra.turkish.grammar.vocabulary import LONGEST_WORD, form_of, phrases, pieces
from sofra.turkish.letters import APOSTROPHES, fold

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])"
_CHUNK = re.compile(
    rf"""(?P<letters>{_LETTERS}{{1,{LONGEST_WORD}}}(?:[{APOSTROPHES}]{_LETTERS}{{1,12}})?)
    | (?P<full_date>(?<![0-9][./-])(?:[0-9]{{4}}(?:[./-][0-9][0-9]?){{2}}
        | [0-9][0-9]?(?P<separator>[./-])[0-9][0-9]?(?P=separator)(?:[0-9]{{4}}|[0-9][0-9]))(?![0-9]|\.[0-9]))
    | (?P<pair>[0-9][0-9]?(?::\ ?[0-9][0-9](?::[0-9][0-9])?|[./][0-9][0-9]?|,(?:[0-9]|[0-9][05]))(?![0-9]))
    | (?P<number>[0-9]{{1,20}})
    | (?P<comma>[,;]) | (?P<stop>[.!?]) | (?P<dash>[-–/]) | (?P<plus>\+) | (?P<measure>[₺$€%])""",
    re.VERBOSE,
)
NUMERIC = ("number", "pair", "full_date")
_TAKE_LOOSE_ENDING = (*NUMERIC, "and_half", "half", "month", "weekday", "hour", "people", "companion")
_fold = lru_cache(maxsize=20_000)(fold)


class Token(Struct, frozen=True):
    kind: str
    text: str = ""  # The folded stem; a number's digits, however it was written.
    start: int = 0
    end: int = 0
    stem_end: int = 0
    value: int = 0
    form: str = "bare"
    spelled: bool = False

    @property
    def case(self) -> str:
        return self.form.removeprefix("poss_")

    @property
    def is_article(self) -> bool:
        return self.kind == "number" and self.spelled and self.text == "1" and self.form == "bare"


EDGE = Token("edge")


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for kind, word, start, end in _chunks(text):
        if kind != "letters":
            tokens.append(Token(kind, word, start, end, end, int(word) if kind == "number" else 0))
        elif tokens and tokens[-1].kind in _TAKE_LOOSE_ENDING and (form := _loose_ending(word, tokens)):
            tokens[-1] = replace(tokens[-1], form=form, end=end)
        elif found := pieces(word):
            for piece in found:
                stem_end = min(start + len(piece.text), end)
                is_number = piece.kind == "number"
                stem, piece_end = str(piece.value) if is_number else piece.text, end if piece is found[-1] else stem_end
                tokens.append(Token(piece.kind, stem, start, piece_end, stem_end, piece.value, piece.form, is_number))
                start = stem_end
        else:
            tokens.append(Token("word", word, start, end, end))
    return tokens


def _chunks(text: str) -> Iterator[tuple[str, str, int, int]]:
    """Kind, folded text, start and end of each word, number or mark. A known phrase is one word."""
    chunks = [(match.lastgroup or "", _fold(match[0]), *match.span()) for match in _CHUNK.finditer(text)]
    openings, at = phrases(), 0
    while at < len(chunks):
        kind, word, start, end = chunks[at]
        joined, last = word, at
        while joined in openings and last + 1 < len(chunks):
            last += 1
            opening, joined = joined, joined + chunks[last][1]
            if (found := pieces(joined)) and found[0].text in openings[opening]:
                word, end, at = joined, chunks[last][3], last
        yield kind, word, start, end
        at += 1


def _loose_ending(word: str, tokens: list[Token]) -> str | None:
    """The form of an ending that stands apart from its word: `8'de`, `sekiz de`, `15 inde`."""
    before = tokens[-2] if len(tokens) > 1 else EDGE
    if tokens[-1].form != "bare" or (tokens[-1].is_article and before.kind not in ("hour", "number", "night")):
        return None  # "Bir de" is "also".
    return None if pieces(word) else form_of(word)
