"""All that a suffix needs to know about the word before it."""

from typing import NamedTuple

VOWELS = "aeıioöuü"
VOICELESS = "çfhkpsşt"


class Ending(NamedTuple):
    vowel: str  # The one that the suffix harmonizes with.
    open: bool  # The last sound is a vowel.
    voiceless: bool
    possessive: bool = False


def as_spelled(sound: str) -> Ending:
    """The ending of a lower-case word in Turkish spelling."""
    vowel = next((letter for letter in reversed(sound) if letter in VOWELS), "e")
    return Ending(vowel, sound[-1] in VOWELS, sound[-1] in VOICELESS)
