"""All that a suffix needs to know about the word before it."""

from typing import NamedTuple

VOWELS = "aeıioöuü"
VOICELESS = "çfhkpsştqx"
HIGH_VOWEL = dict(zip("aıoueiöü", "ııuuiiüü", strict=True))
LOW_VOWEL = dict(zip("aıoueiöü", "aaaaeeee", strict=True))
FRONT_VOWEL = dict(zip("aıoueiöü", "eiöüeiöü", strict=True))


class Ending(NamedTuple):
    vowel: str  # The one that the suffix harmonizes with.
    open: bool  # The last sound is a vowel.
    voiceless: bool
    possessive: bool = False


def last_vowel(sound: str) -> str:
    return next((letter for letter in reversed(sound) if letter in VOWELS), "e")


def as_spelled(sound: str) -> Ending:
    """The ending of a lower-case word in Turkish spelling."""
    return Ending(last_vowel(sound), sound[-1] in VOWELS, sound[-1] in VOICELESS)
