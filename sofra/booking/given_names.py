"""People's first names, which tell a guest's name from other words."""

from functools import cache

from sofra import lexicon
from sofra.turkish.letters import name_key, without_suffix


def is_given_name(word: str) -> bool:
    return name_key(without_suffix(word)) in _names()


@cache
def _names() -> frozenset[str]:
    return frozenset(name_key(row["name"]) for row in lexicon.rows("given_names"))
