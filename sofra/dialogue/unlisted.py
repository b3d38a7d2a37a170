"""How to say back a name that no list has: as the diner wrote it, less the suffix that their sentence needed."""

import re

from sofra.turkish.letters import capitalize, lower, without_suffix

_LOCATIVE = re.compile(r"(?<=\w{3})((?<=[çfhkpsşt])t|(?<![çfhkpsşt])d)[ae](ki|y[ıi][mz])?$")
_SELLER = re.compile(r"(?<=\w{3})[cç][ıiuü](s[ıiuü]|l[ae]r[ıi]?|y[ae])?$")


def unlisted_place(said: str) -> str:
    bare = without_suffix(said)
    return capitalize(bare if bare != said else _LOCATIVE.sub("", lower(said)))


def unlisted_cuisine(said: str) -> str:
    return _SELLER.sub("", lower(without_suffix(said)))
