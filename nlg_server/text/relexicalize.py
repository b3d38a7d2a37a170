"""Tokens to a sentence: placeholders take their values, and suffixes follow the value."""

from collections.abc import Iterable, Mapping

from nlg_server.text.language import Language
from nlg_server.text.scheme import Value
from nlg_server.text.tokens import SENTENCE_ENDS, needs_space, read_placeholder


def relexicalize(
    tokens: Iterable[str],
    values: Mapping[str, Value],
    language: Language,
    pronunciations: Mapping[str, str] | None = None,
) -> str:
    """A placeholder that has no value stays as it is; only unverified output has such."""
    text, previous = "", ""
    for token in tokens:
        word, may_capitalize = token, True
        if (found := read_placeholder(token)) and (value := values.get(found[0])):
            word, may_capitalize = value.text + _ending(value, found[1], language, pronunciations or {}), value.common
        if may_capitalize and (not text or previous in SENTENCE_ENDS):
            word = language.capitalize(word)
        if token == "." and text[-1:] in SENTENCE_ENDS:  # The value's own mark, as in "Lezzet A.Ş.", ends it.
            word = ""
        text += f" {word}" if text and needs_space(previous, token) else word
        previous = token
    return text


def _ending(value: Value, form: str | None, language: Language, pronunciations: Mapping[str, str]) -> str:
    if form is None:
        return ""
    last = value.items[-1]
    ending = language.attach(last, form, pronunciations.get(last))[len(last) :]
    return ending.removeprefix("'") if value.common else ending
