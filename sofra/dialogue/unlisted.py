"""How to say back a name that no list has: as the diner wrote it, less the suffix that their sentence needed."""

import re

from sofra.turkish.letters import APOSTROPHES, capitalize, lower

_AFTER_APOSTROPHE = re.compile(rf"[{APOSTROPHES}]\w+$")
_LOCATIVE = re.compile(r"(?<=\w{3})((?<=[çfhkpsşt])t|(?<![çfhkpsşt])d)[ae](ki|y[ıi][mz])?$")
_SELLER = re.compile(r"(?<=\w{3})[cç][ıiuü](s[ıiuü]|l[ae]r[ıi]?|y[ae])?$")


def unlisted_name(said: str) -> str:
    return _AFTER_APOSTROPHE.sub("", said)


def unlisted_place(said: str) -> str:
    bare = unlisted_name(said)
    return capitalize(bare if bare != said else _LOCATIVE.sub("", lower(said)))


def unlisted_cuisine(said: str) -> str:
    return _SELLER.sub("", lower(unlisted_name(said)))
