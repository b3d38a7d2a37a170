"""Finding an act's values in a sentence, and leaving tagged placeholders where they stood."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import fuzz

from nlg_server.text.language import Language
from nlg_server.text.scheme import Value
from nlg_server.text.tokens import SENTENCE_ENDS, UNKNOWN, Tokens, placeholder
from sofra.turkish.letters import name_key

MIN_SIMILARITY = 80  # Of 100: one wrong letter in five.
MAX_GAP = 3  # Tokens between the items of a list, as in "Kadıköy 'ün merkezindeki Moda".


@dataclass(frozen=True)
class _Mention:
    start: int
    end: int
    slot: str
    glued: str = ""  # A suffix that was typed with no apostrophe.


def delexicalize(tokens: Tokens, values: Mapping[str, Value], language: Language, *, exact: bool = False) -> Tokens:
    """Put placeholders for the values.

    People make typos, drop apostrophes, and order, join or shorten lists their own way, and all that is forgiven.
    With `exact`, which is for judging a model, a value counts only when it is written in full.
    """
    wanted = [
        (slot, _key(item)) for slot, value in values.items() for item in ((value.text,) if exact else value.items)
    ]
    wanted.sort(key=lambda entry: -len(entry[1]))  # "Moda Köftecisi" takes its words before "Moda" does.
    keys: list[str | None] = [None if token[0] == "{" and len(token) > 1 else _key(token) for token in tokens]
    mentions: list[_Mention] = []
    for slot, key in wanted:
        found = [_Mention(start, end, slot) for start, end, text in _spans(keys, key) if text == key]
        for mention in found or _closest(tokens, keys, slot, key, language, 100 if exact else MIN_SIMILARITY):
            keys[mention.start : mention.end] = [None] * (mention.end - mention.start)
            mentions.append(mention)

    result: list[str] = []
    position = 0
    for mention in _merge_lists(tokens, mentions, values, exact):
        result += tokens[position : mention.start]
        said, position = _with_suffix(tokens, mention, language)
        result += said
    return (*result, *tokens[position:])


@lru_cache(maxsize=2**16)
def _key(text: str) -> str:
    """The text without case, diacritics, spaces and punctuation; but 4,2 is not 42."""
    return ",".join(map(name_key, re.split(r"(?<=\d)[.,](?=\d)", text)))


def _spans(keys: list[str | None], key: str, slack: int = 0) -> Iterator[tuple[int, int, str]]:
    """The runs of unclaimed tokens that could be the key: of its length or, with slack, near it."""
    for start, first in enumerate(keys):
        if not first or not (slack or key.startswith(first)):
            continue
        text = ""
        for end, part in enumerate(keys[start:], start + 1):
            if part is None or len(text) >= len(key) + slack:
                break
            text += part
            if part:
                yield start, end, text


def _closest(
    tokens: Tokens, keys: list[str | None], slot: str, key: str, language: Language, cutoff: float
) -> list[_Mention]:
    """The best mention, if any, that has a typo or a suffix with no apostrophe."""
    best, best_score = [], cutoff - 1e-6
    for start, end, text in _spans(keys, key, slack=2):
        last = tokens[end - 1]
        for glued in range(min(len(last), max(1, len(text) - len(key) + 2))):
            score = fuzz.ratio(key, text[: len(text) - glued])
            if score > best_score and (not glued or language.read_suffix(last[-glued:])):
                best, best_score = [_Mention(start, end, slot, last[len(last) - glued :])], score
    return best


def _merge_lists(tokens: Tokens, mentions: list[_Mention], values: Mapping[str, Value], exact: bool) -> list[_Mention]:
    merged: list[_Mention] = []
    for mention in sorted(mentions, key=lambda mention: mention.start):
        if merged and merged[-1].slot == mention.slot and len(values[mention.slot].items) > 1 and not exact:
            gap = tokens[merged[-1].end : mention.start]
            if len(gap) <= MAX_GAP and SENTENCE_ENDS.isdisjoint(gap):
                merged[-1] = replace(mention, start=merged[-1].start)
                continue
        merged.append(mention)
    return merged


def _with_suffix(tokens: Tokens, mention: _Mention, language: Language) -> tuple[Tokens, int]:
    """The mention's placeholder, tagged with the suffix that follows it, and where the sentence goes on."""
    slot, end = mention.slot, mention.end
    following, after = (*tokens[end : end + 2], "", "")[:2]
    if mention.glued:
        return (placeholder(slot, language.read_suffix(mention.glued)),), end
    if following == "'" and (form := language.read_suffix(after)):
        return (placeholder(slot, form),), end + 2
    if following.startswith("'") and len(following) > 1 and language.clitics:
        form = language.read_suffix(following[1:])
        # A suffix that we cannot inflect would not suit the next value, so it must not be learned.
        return ((placeholder(slot, form),) if form else (placeholder(slot), UNKNOWN)), end + 1
    if form := language.clitics.get(following):
        return (placeholder(slot, form),), end + 1
    return (placeholder(slot),), end
