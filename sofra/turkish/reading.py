"""How the end of a name is read aloud."""

import re
import unicodedata
from functools import lru_cache

from sofra.turkish import lexicon, symbols
from sofra.turkish.compounds import possessive_spelling
from sofra.turkish.ending import FRONT_VOWEL, VOWELS, Ending, as_spelled
from sofra.turkish.foreign import guess_sound, latin, looks_foreign
from sofra.turkish.letters import APOSTROPHES, fold, lower

_TOKEN = re.compile(rf"[0-9]+(?:[.,:][0-9]+)*|[^\W\d_]+(?:[{APOSTROPHES}][^\W\d_]+)*|[{''.join(symbols.SIGNS)}]")
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
_LAST_HUMP = re.compile(r"(?<=[a-zçğıöşü])[A-ZÇĞİÖŞÜ][^A-ZÇĞİÖŞÜ]*$|(?<=[a-zçğıöşü]{2})[A-ZÇĞİÖŞÜ]+$")
_PALATAL_L = re.compile("([âû]|[bp]o|tro|kema)l$")
_UNREADABLE = as_spelled("e")
_LONGEST_END = 120  # Keeps the time of a call and the size of the cache bounded.
_SHORTEST_TAIL = 5


def ending_of(name: str, pronunciation: str | None = None) -> Ending:
    """The ending of the name, or of its pronunciation if one is given."""
    written = _read(name[-_LONGEST_END:])
    said = _tokens(pronunciation[-_LONGEST_END:]) if pronunciation else []
    if not said:
        return written
    word = lower(said[-1])
    if not any(letter in VOWELS for letter in latin(word)):
        return _read(" ".join(said))
    ending = _turkish_ending(word)
    # Sound alone cannot tell "siti" from "simiti", so grammar is read from the name.
    return ending._replace(possessive=written.possessive and ending.open)


def _tokens(text: str) -> list[str]:
    """The numbers, signs and words that a Turkish reader can say."""
    # NFKC would turn an acute accent into a space, and ™ into a word.
    text = unicodedata.normalize("NFKC", _APOSTROPHE.sub("'", re.sub("[™℠]", "", text)))
    return [token for token in _TOKEN.findall(text) if not token[0].isalpha() or latin(lower(token))]


@lru_cache(maxsize=4096)
def _read(name: str) -> Ending:
    tokens = _tokens(name)
    if not tokens:
        return _UNREADABLE
    *before, token = tokens
    if token in symbols.SIGNS:
        return as_spelled(symbols.SIGNS[token])
    if number := _number(token, before):
        return as_spelled(symbols.ordinal(number) if name.rstrip().endswith(f"{token}.") else number)
    if before and before[-1].isdigit() and name.rstrip().endswith(before[-1] + token):
        return _after_digits(token)
    english = lexicon.sounds_after_english().get(token.lower())
    if english and before and _is_english(before[-1].lower()):
        return as_spelled(english)
    return _word_ending(token, alone=not before)


def _is_english(word: str) -> bool:
    return looks_foreign(word) or word in lexicon.derived_sounds()


def _number(token: str, before: list[str]) -> str | None:
    if token[-1] in "0123456789":
        return symbols.number_word(token)
    return symbols.roman_word(token) if before or len(token) > 1 else None


def _after_digits(token: str) -> Ending:
    ordinal = symbols.ENGLISH_ORDINALS.get(token.lower())
    return as_spelled(ordinal) if ordinal else _word_ending(token, alone=True)


def _word_ending(token: str, alone: bool) -> Ending:
    stem, _, after = token.rpartition("'")
    if stem and after in ("s", "S") and latin(lower(stem)):
        return _english_possessive(stem)
    # O'Neal and L'Avare end in a word of their own; Ada'm and Cafe'si are one word.
    hump = None if stem else _LAST_HUMP.search(token)
    token = after if len(stem) == 1 and latin(lower(after)) else token.replace("'", "")
    if hump and latin(lower(hump[0])) and fold(token) not in lexicon.written_sounds():
        token, alone = hump[0], False
    word = latin(_lower(token))
    if not word:
        return _UNREADABLE
    if len(word) == 1 and token != "m":
        return as_spelled(symbols.letter_name(word))
    if possessive := possessive_spelling(word, alone):
        return as_spelled(possessive)._replace(possessive=True)
    if _is_front_loan(lower(token)):
        return _turkish_ending(lower(token))
    if sound := _written_sound(word):
        return as_spelled(sound)
    if symbols.is_spelled_out(word, token.isupper()):
        return as_spelled(symbols.letter_name(word[-1]))
    if token[-1] in "éÉ":
        return as_spelled("e")
    return as_spelled(lexicon.derived_sounds().get(word) or _compound_sound(word) or guess_sound(word))


def _english_possessive(owner: str) -> Ending:
    ending = _word_ending(owner, alone=True)
    return Ending(ending.vowel, open=False, voiceless=True)


def _lower(token: str) -> str:
    """Lower case, where a capital I is the English one (GRILL, Inn) unless the word can be Turkish (FIRIN)."""
    turkish = lower(token)
    if "I" not in token or "İ" in token:
        return turkish
    dotted = turkish.replace("ı", "i")
    foreign = looks_foreign(dotted) or dotted in lexicon.derived_sounds()
    # In a Turkish word, ı follows a or ı.
    return dotted if foreign or re.search("[eoöuü][^aeıioöuü]*ı[^aeıioöuü]*$", turkish) else turkish


def _written_sound(word: str) -> str | None:
    key = fold(word)
    sound = lexicon.written_sounds().get(key)
    # "Sun" is English, but "Şun" or "Cüp" is not.
    return sound if sound and (word.isascii() or fold(sound) == key or word.replace("ı", "i") == key) else None


def _compound_sound(word: str) -> str | None:
    """The sound of a known word that a longer one ends in: Steakhouse, Cheeseburger."""
    sounds = lexicon.written_sounds()
    tails = (word[start:] for start in range(2, len(word) - _SHORTEST_TAIL + 1))
    return next((sounds[tail] for tail in tails if tail in sounds), None)


def _is_front_loan(word: str) -> bool:
    return bool(_PALATAL_L.search(word)) or latin(word) in lexicon.front_loans()


def _turkish_ending(word: str) -> Ending:
    ending = as_spelled(latin(word))
    return ending._replace(vowel=FRONT_VOWEL[ending.vowel]) if _is_front_loan(word) else ending
