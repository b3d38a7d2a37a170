"""Whether a name ends in the possessive of a compound: `Lokantası'na` but `Köfteci'ye`."""

import re
from functools import cache

from sofra.turkish import lexicon
from sofra.turkish.ending import HIGH_VOWEL, last_vowel
from sofra.turkish.letters import fold

# No dictionary is needed for -sI after a vowel, for a k softened to ğ, for the plural or after -Iş.
_EVIDENT = re.compile(r"(..[aeıioöuü]s|.[aeıioöuü]ğ|..l[ae]r|..[ıiuü]ş)[ıiuü]$")
# Foreign names end in i and u but hardly in ı or ü; -lI and -CI are other suffixes.
_LIKELY = re.compile(r"[^lcçaeıioöuü][ıü]$")
_SHORTEST_FIRST_PART = 3
_SHORTEST_DOUBTFUL = 6


@cache
def _listed(section: str) -> dict[str, str]:
    return {fold(word): word for word in lexicon.sections("compounds")[section]}


def possessive_spelling(word: str, alone: bool) -> str | None:
    """The lower-case word with its diacritics restored if it is possessive. `alone`: no word comes before it."""
    if word in lexicon.sections("compounds")["heads"]:  # Before folding makes hanı into hani.
        return word
    key = fold(word)
    if key[-1] not in "iu" or key in _listed("plain"):
        return None
    listed = _listed("heads").get(key) or _listed("whole").get(key)
    derived = lexicon.derived_possessives().get(word) or lexicon.derived_possessives().get(key)
    if listed and _could_be_typed(listed, word):
        return word if word == derived else listed
    if derived and _could_be_typed(derived, word) and word not in lexicon.plain_words():
        # A short word on its own, or one that would need diacritics, is more often a name: Bolu is not bölü.
        doubtful = alone or derived != word
        if not doubtful or len(word) >= _SHORTEST_DOUBTFUL:
            return derived
    return _by_tail(word) or _by_shape(word, alone)


def _by_tail(word: str) -> str | None:
    for start in range(_SHORTEST_FIRST_PART, len(word) - 2):
        typed = word[start:]
        tail = _listed("tails").get(fold(typed))
        if tail and (tail == typed or (len(tail) > 3 and _could_be_typed(tail, typed))):
            return word[:start] + tail
    return None


def _by_shape(word: str, alone: bool) -> str | None:
    harmonic = word[:-1] + HIGH_VOWEL[last_vowel(word[:-1])]
    if not alone and word.endswith(("lari", "cisi", "agi")):
        return harmonic
    if word != harmonic:
        return None
    if _EVIDENT.search(word) or (not alone and _LIKELY.search(word) and word not in lexicon.plain_words()):
        return word
    return None


def _could_be_typed(spelling: str, typed: str) -> bool:
    """People leave diacritics out, but add none."""
    return all(a == b or b.isascii() for a, b in zip(spelling, typed, strict=False))
