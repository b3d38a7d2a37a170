"""Booking codes in a message."""

import re

from sofra.turkish.grammar.tokens import tokenize
from sofra.turkish.grammar.vocabulary import form_of
from sofra.turkish.letters import fold

# None that is easily misread or misheard for another.
CODE_LETTERS = "ACDEFHJKMNPRTVXYZ"
CODE_DIGITS = "23456789"
CODE_LENGTH = 6

_CHARACTER = f"[{CODE_LETTERS}{CODE_LETTERS.lower()}{CODE_DIGITS}]"
_WHOLE, _SPLIT = (
    re.compile(rf"(?<![\w'’])(?=({_CHARACTER}(?:{gap}{_CHARACTER}){{{CODE_LENGTH - 1}}})(['’]?)(\w{{0,8}})(?!\w))")
    for gap in ("", "[ -]?")
)
_LABEL = re.compile(r"\bkod\w{0,8}\W{1,3}$", re.IGNORECASE)


def find_code(text: str, is_expected: bool) -> tuple[str, int, int] | None:
    """The last code in capitals, with its start and end."""
    may_be_split = is_expected or "kod" in text.lower()
    candidates = [*(_SPLIT.finditer(text) if may_be_split else ()), *_WHOLE.finditer(text)]
    for match in reversed(candidates):
        written, apostrophe, ending = match.groups()
        code, start = re.sub("[ -]", "", written).upper(), match.start()
        if code.isalpha() or code.isdigit() or not (apostrophe or form_of(fold(ending))):
            continue
        is_labelled = _LABEL.search(text, max(start - 15, 0), start) is not None
        if is_labelled or ((is_expected or len(written) == CODE_LENGTH) and not _reads_as_words(written + ending)):
            return code, start, match.end(3)
    return None


def _reads_as_words(written: str) -> bool:
    """`23mart`, `2hafta` and `2245te` are made of a code's characters too."""
    tokens = tokenize(written)
    return all(token.kind != "word" for token in tokens) and (len(tokens) < 3 or " " in written)
