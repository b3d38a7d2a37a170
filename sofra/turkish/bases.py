"""What a noun may have been before its suffixes, for words that were typed without diacritics or apostrophes."""

import re
from functools import lru_cache

_CASE = r"(n?[dt][ae]n?|[yn]?[aeiu]|n?[iu]n|y?l[ae])"
_SUFFIXES = re.compile(
    r"(c[iu])?(l[ae]r)?(s?[iu](?![dt][ae]|y?[aeiu]))?"  # kebap-çı-lar-ı; a case after it begins with n
    rf"(n?[dt][ae]ki(ler)?|n?[iu]nki)?{_CASE}?"  # Moda-daki-ler-den
    r"(y?[iu][mz]|[dt][iu]r|y?s[ae]|y?ken|m[iu])?"  # Moda-da-yım
)
_HARDENED = {"b": "p", "d": "t", "g": "k"}
_SHORTEST = 2


@lru_cache(maxsize=50_000)
def bases(word: str) -> tuple[str, ...]:
    """The folded word itself, then each base that it might have, longest first: `kebabi` gives `kebab`, `kebap`."""
    found = [word]
    for end in range(len(word) - 1, max(_SHORTEST, len(word) - 20) - 1, -1):
        base, ending = word[:end], word[end:]
        if _SUFFIXES.fullmatch(ending):
            found.append(base)
            if base[-1] in _HARDENED and ending[0] in "aeiu":
                found.append(base[:-1] + _HARDENED[base[-1]])
    return tuple(found)
