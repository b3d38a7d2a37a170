"""Small numbers as they are typed or dictated."""

import re

from sofra.turkish.letters import fold

_DIGITS = ("sifir", "bir", "iki", "uc", "dort", "bes", "alti", "yedi", "sekiz", "dokuz")
_DIGIT = re.compile(rf"\d|\b(?:{'|'.join(_DIGITS)}|dord)")


def read_rating(text: str) -> float | None:
    """`4,5`, `4'ten`, `dört buçuk` or `dört nokta iki`; None when it is no rating from 0 to 5."""
    plain = fold(text)
    digits = [word if word.isdigit() else _DIGITS.index(word.replace("dord", "dort")) for word in _DIGIT.findall(plain)]
    if not digits or re.search(r"(?<![.,\d])\d\d", plain):
        return None
    decimals = "5" if "bucu" in plain else "".join(map(str, digits[1:3]))
    rating = float(f"{digits[0]}.{decimals}")
    return rating if rating <= 5 else None
