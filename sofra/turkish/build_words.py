"""Derives `words/derived_*.txt` from zeyrek's dictionaries and CMUdict.

Run `python -m sofra.turkish.build_words CMUDICT` after changing the rules in `foreign.py`.
"""

import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from sofra.turkish.ending import FRONT_VOWEL, HIGH_VOWEL, VOWELS, as_spelled, last_vowel
from sofra.turkish.foreign import guess_sound, is_read_as_written, latin
from sofra.turkish.letters import fold, lower
from sofra.turkish.lexicon import WORDS

Entries = list[tuple[str, str]]  # A word and its attributes.

_SOFTENED = {"p": "b", "ç": "c", "t": "d", "k": "ğ"}
_NOT_A_NOUN = re.compile("P: ?(?!Noun| )")
_TURKISH_SUFFIX = re.compile("(l[ae]r|[iu]?m|[iu]?n|[dt][ae]n?|c[aeiu]|l[iu]|[aeiu])$")
# The a of "cat" is e to a Turkish ear, except in a longer word and where the British lengthen it.
_SAID_WITH_A = re.compile("[aeiouy][^aeiouy]+a|a(f|s[kst]|nce|th)")
_VOICELESS_PHONES = {"P", "T", "K", "F", "TH", "S", "SH", "CH", "HH"}
_VOWEL_PHONES = {
    "AA": "a", "AE": "e", "AH": "a", "AO": "o", "AW": "u", "AY": "ay", "EH": "e", "ER": "ör",
    "EY": "ey", "IH": "i", "IY": "i", "OW": "o", "OY": "oy", "UH": "u", "UW": "u",
}  # fmt: skip


def dictionary(*names: str) -> Entries:
    files = (distribution("zeyrek").locate_file(f"zeyrek/resources/tr/{name}.dict") for name in names)
    lines = (line.partition(" ") for file in files for line in Path(str(file)).read_text("utf-8").splitlines())
    return [(latin(lower(word)), attributes) for word, _, attributes in lines if word.isalpha() and len(word) > 1]


def possessives_of(noun: str, attributes: str) -> Iterator[str]:
    if "CompoundP3sg" in attributes:
        yield noun
    elif _NOT_A_NOUN.search(attributes) or noun.endswith(("mak", "mek")) or len(noun) < 3:
        return
    elif noun[-1] not in VOWELS:
        vowel = FRONT_VOWEL[last_vowel(noun)] if "InverseHarmony" in attributes else last_vowel(noun)
        stem = noun[:-2] + noun[-1] if "LastVowelDrop" in attributes else noun
        syllables = sum(letter in VOWELS for letter in noun)
        if "NoVoicing" not in attributes and (syllables > 1 or "Voicing" in attributes):
            stem = stem[:-1] + ("g" if stem.endswith("nk") else _SOFTENED.get(stem[-1], stem[-1]))
        if not stem.endswith("ğ"):  # A rule finds these.
            yield stem + HIGH_VOWEL[vowel]
    elif noun[-1] in "aı":
        yield f"{noun}sı"  # A rule finds these too, but not when they are typed with an i.


def turkish_sound(word: str, phones: list[str]) -> str | None:
    """An English word's last syllable as Turks say it: they follow the spelling where English blurs a vowel."""
    vowels = [index for index, phone in enumerate(phones) if phone[-1].isdigit()]
    spelled = re.findall("[aeiouy]+", re.sub("(?<=[^aeiouy])e[sd]?$", "", word))
    if not vowels or not spelled or (word[-1] in "aio" and not word.endswith(("ea", "oo"))):
        return None
    phone, stressed, coda = phones[vowels[-1]][:2], phones[vowels[-1]][2] != "0", phones[vowels[-1] + 1 :]
    letters = spelled[-1]
    sound = _VOWEL_PHONES[phone]
    if not coda and word[-1] == "e" and phone in ("AH", "EY", "IY") and not word.endswith(("ee", "ie", "ye")):
        return "e"
    if phone == "ER" and not stressed:
        sound = "or" if "o" in letters or (letters == "u" and not word.endswith(("ure", "ures"))) else "ır"
    elif phone == "ER" and "e" in letters:
        sound = "er"
    elif phone == "AO" and letters == "a":
        sound = "a"
    elif phone in ("AH", "IH") and not stressed:
        sound = blurred_vowel(word, letters)
    elif phone == "AA" and "o" in letters:
        sound = "o"
    elif phone == "AE" and _SAID_WITH_A.search(word) and not word.endswith(("ack", "man")):
        sound = "a"
    if coda:
        voiceless = coda[-1] in _VOICELESS_PHONES or word[-1] == "s"
        return sound[0] + ("t" if voiceless and word[-1] not in "dz" else "n")
    if word[-1] in "rstxz" and phone in ("EY", "OW", "IY", "UW", "AA"):  # French: Manet, Corbusier.
        return sound[0]
    if word.endswith(("ow", "aw", "ey", "h")):
        return None
    return sound[0] + ("n" if len(sound) > 1 else "")


def blurred_vowel(word: str, letters: str) -> str:
    if re.search("([^aeiou]le|[st]on|ion|ou|[td]ed|ment)s?$", word):
        return "ı"
    return letters[-1].replace("y", "i")


def english_sounds(cmudict: Path, turkish: set[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for line in cmudict.read_text("utf-8").splitlines():
        word, *phones = line.partition("#")[0].split()
        if not word.isalpha() or len(word) < 3 or word in turkish or is_read_as_written(word):
            continue
        stems = (word[:end] for end in range(4, len(word)) if _TURKISH_SUFFIX.fullmatch(word[end:]))
        if word[-1] != "e" and turkish & set(stems):
            continue
        sound = turkish_sound(word, phones)
        if sound and as_spelled(sound) != as_spelled(guess_sound(word)):
            found[sound].append(word)
    return found


def write(file: str, source: str, sections: Mapping[str, Iterable[str]]) -> None:
    lines = [f"# Made by build_words.py from {source}; see NOTICE. Do not edit."]
    for heading in sorted(sections):
        lines += ["", f"[{heading}]", *textwrap.wrap(" ".join(sorted(set(sections[heading]))), 120)]
    (WORDS / f"{file}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(cmudict: Path) -> None:
    common = dictionary("master-dictionary", "non-tdk")
    people = dictionary("person-names")
    plain = {word for word, attributes in common + people if "CompoundP3sg" not in attributes}
    possessives = {form for entry in common for form in possessives_of(*entry)} - plain
    front = [word for word, attributes in common + people if "InverseHarmony" in attributes]
    lookalikes = [word for word in plain if word[-1] in "ıü" and word[-2] not in "lcç"]
    lookalikes += plain & {fold(form) for form in possessives}
    sections = {"front": set(front), "plain": set(lookalikes), "possessive": possessives}
    write("derived_turkish", "zeyrek's dictionaries", sections)
    turkish = {fold(word) for word, _ in common + people + dictionary("locations-tr", "proper")}
    write("derived_sounds", "CMUdict", english_sounds(cmudict, turkish))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
