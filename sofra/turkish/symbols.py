"""The last word spoken for what is not a word: numbers, Roman numerals, initials and signs."""

import re

from sofra.turkish.ending import HIGH_VOWEL, VOWELS, last_vowel

_UNITS = ("sıfır", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz")
_TENS = ("", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan")
_THOUSANDS = ("yüz", "bin", "milyon", "milyar", "trilyon")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_LETTER_NAMES = {"k": "ka", "q": "kü", "x": "iks", "w": "ve"}
ENGLISH_ORDINALS = {"st": "först", "nd": "sekınd", "rd": "törd", "th": "tent"}
SIGNS = {"+": "plas", "°": "derece", "₺": "lira", "$": "dolar", "€": "avro", "£": "sterlin"}

_WHOLE_HOUR = re.compile(r"(?<![\d.,:])(\d\d?)[.:]00$")
_LAST_NUMBER = re.compile(r"\d+(?:[.,]000)*$")
_ROMAN = re.compile(r"(X{0,3})(IX|IV|V?I{0,3})")
# What Turkish, or the English of a shop sign, can pronounce at the start and at the end of a word.
_SYLLABLES = re.compile(
    r"([^aeıioöuü]?|[bcfgkp][lr]|[dt]r|s[cklmnptw]r?|[cpstw]h)[aeıioöuüy]+([^aeıioöuü]{1,3}[aeıioöuüy]+)*"
    r"([^aeıioöuü]?|[lnr][cçdfgkpsşt]|r[lmnz]|l[lm]|[fsş][kt]|[cst]h|ck|ss|ff|zz|tt|y.|[^aeıioöuü]s)"
)


def number_word(text: str) -> str:
    """The last word of the number that the text ends with: `1.000` is bin, `4,5` beş and `18.00` sekiz."""
    hour = _WHOLE_HOUR.search(text)
    digits = re.sub(r"\D", "", hour[1] if hour else _LAST_NUMBER.findall(text[-40:])[-1])
    significant = digits.rstrip("0")
    zeros = len(digits) - len(significant)
    if not significant:
        return _UNITS[0]
    if zeros < 2:
        return (_TENS if zeros else _UNITS)[int(significant[-1])]
    return _THOUSANDS[min(zeros // 3, len(_THOUSANDS) - 1)]


def ordinal(number: str) -> str:
    vowel = HIGH_VOWEL[last_vowel(number)]
    return f"{number}{'' if number[-1] in VOWELS else vowel}nc{vowel}"


def roman_word(token: str) -> str | None:
    """The last word of a Roman numeral below forty. A lone X is more often the letter."""
    numeral = _ROMAN.fullmatch(token)
    if not numeral or token == "X":
        return None
    return _UNITS[_ROMAN_UNITS.index(numeral[2])] if numeral[2] else _TENS[len(numeral[1])]


def letter_name(letter: str) -> str:
    return letter if letter in VOWELS else _LETTER_NAMES.get(letter, f"{letter}e")


def is_spelled_out(word: str, capitals: bool) -> bool:
    """Whether a lower-cased word is read letter by letter (THY, AVM) rather than as a word (NATO, TÜBİTAK)."""
    if not any(letter in VOWELS for letter in word):
        return capitals or "y" not in word[1:]  # Sky, Gym
    if not capitals or len(word) > 5 or word[-1] in VOWELS:
        return False
    return (len(word) <= 3 and word[0] in VOWELS and word[1] not in VOWELS) or not _SYLLABLES.fullmatch(word)
