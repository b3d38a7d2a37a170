"""Classes of ordinary words, so that what the models learn of `ucuz` carries over to `hesaplı`."""

import re
from functools import cache, lru_cache

from sofra import lexicon
from sofra.turkish.letters import fold

# `olmasın` and `sevmiyorum` are negative, but the verbal nouns `olması` and `olmasına` are not.
_NEGATIVE = re.compile(r"..(m[ae](s[iu]n(l[ae]r)?$|s[ae]|y[ae][nclb]|z|m$|d[iu]|m[iu]s|m[ae]l|yiz|yin)|m[iu]yo)")
_WITHOUT = re.compile(r"...s[iu]z")


@lru_cache(maxsize=50_000)
def cues_of(word: str) -> tuple[str, ...]:
    """The classes of a folded word."""
    cues = [cue for cue, beginnings in _patterns().items() if beginnings.match(word)]
    if _NEGATIVE.search(word):
        cues.append("negative")
    if _WITHOUT.search(word):
        cues.append("without")
    return tuple(dict.fromkeys(cues))


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    """In the word list, `$` after a beginning makes it a whole word."""
    return {row["cue"]: re.compile("|".join(lexicon.listed(fold(row["beginnings"])))) for row in lexicon.rows("cues")}
