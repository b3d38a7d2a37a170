"""All that the generator knows of a language: its casing, its "and", and its suffixes on names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from sofra.turkish import attach, letters, read_suffix


@dataclass(frozen=True)
class Language:
    conjunction: str = "and"
    decimal_mark: str = "."
    lower: Callable[[str], str] = str.lower
    capitalize: Callable[[str], str] = lambda text: text[:1].upper() + text[1:]
    # A name, a form such as "loc", and the name's pronunciation give the inflected name.
    attach: Callable[[str, str, str | None], str] = lambda name, _form, _sound: name
    read_suffix: Callable[[str], str | None] = lambda _suffix: None
    # The suffixes that are written as a word of their own, with their forms.
    clitics: Mapping[str, str] = field(default_factory=dict)


_TURKISH_CLITICS = dict.fromkeys(("de", "da"), "too") | dict.fromkeys(("mı", "mi", "mu", "mü"), "question")

PLAIN = Language()
TURKISH = Language("ve", ",", letters.lower, letters.capitalize, attach, read_suffix, _TURKISH_CLITICS)


def language_of(code: str) -> Language:
    return TURKISH if code == "tr" else PLAIN
