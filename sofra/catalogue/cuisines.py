"""Cuisine labels, with the OpenStreetMap tags and the everyday words that mean them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from sofra import lexicon
from sofra.turkish.letters import lower, name_key

_FALSE_FRIENDS = frozenset({"pasta"})  # Cake in Turkish.
_KITCHEN = re.compile(r"(?<!^ev)(?<!^dünya) (mutfağı|yemekleri)$")


@lru_cache(maxsize=4096)
def label_for(written: str) -> str:
    """The catalogue's label for a cuisine in a table, which may be a Turkish label or an OpenStreetMap tag."""
    return _as_written(written) if name_key(written) in _FALSE_FRIENDS else label_for_tag(written)


def label_for_tag(tag: str) -> str:
    """The set is open: what is no known tag stays as written."""
    # Turkish casing would turn the I of `Italian` into ı, so tags are looked up by their key.
    return _labels_by_tag().get(name_key(tag)) or _as_written(tag)


def _as_written(text: str) -> str:
    return lower(text.replace("i\u0307", "i").replace("_", " ")).strip()


def words_for(labels: Iterable[str]) -> dict[str, str]:
    """What diners may call each cuisine, with the label to search for in a catalogue that has these labels.

    A word means the catalogue's label of that name, else the catalogue's label for the same thing, else the kind
    of food that it is (`baklava` is a `tatlı`). A cuisine that the catalogue lacks keeps its own label.
    """
    own = {name_key(label): label for label in labels}
    words: dict[str, str] = {}
    for row in _cuisines():
        synonyms = [row["label"], *lexicon.listed(row["synonyms"])]
        meanings = (own.get(name_key(word)) for word in [*synonyms, row["kind_of"]] if word)
        label = next(filter(None, meanings), row["label"])
        words |= dict.fromkeys([*synonyms, *lexicon.listed(row["dishes"])], label)
    short = {_KITCHEN.sub("", row["label"]): words[row["label"]] for row in _cuisines()}
    short_own = {_KITCHEN.sub("", label): label for label in own.values() if label not in words}
    # `Ev yemekçisi` is made from the bare noun.
    bare = {word.removesuffix("leri"): label for word, label in words.items() if word.endswith(" yemekleri")}
    return short | bare | words | short_own | {label: label for label in own.values()}


@cache
def _cuisines() -> list[dict[str, str]]:
    return lexicon.rows("cuisines")


@cache
def _labels_by_tag() -> dict[str, str]:
    return {name_key(tag): row["label"] for row in _cuisines() for tag in [row["label"], *lexicon.listed(row["tags"])]}
