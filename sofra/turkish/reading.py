"""How the end of a name is read aloud."""

import re

from sofra.turkish.ending import Ending, as_spelled
from sofra.turkish.letters import lower

_POSSESSIVE = re.compile(r"([aeıioöuü]s[ıiuü]|ğl?[ıiuü]|ları|leri| evi| yeri|sarayı|salonu)$")
_UNITS = ["sıfır", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"]


def ending_of(name: str, pronunciation: str | None = None) -> Ending:
    text = " ".join(re.findall(r"[^\W_]+", lower(pronunciation or name))) or "e"
    if text[-1] in "0123456789":
        return as_spelled(_UNITS[int(text[-1])])
    return as_spelled(text)._replace(possessive=bool(_POSSESSIVE.search(text)))
