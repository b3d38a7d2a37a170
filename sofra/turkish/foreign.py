"""The sound of a foreign word's last syllable, guessed from its spelling."""

import re
import unicodedata

_C = "[bcdfghjklmnpqrstvwxz]"
_TURKISH_LETTER = re.compile("[çğışöü]")
_FOREIGN_SPELLING = re.compile(
    rf"[wqx]|[cpt]h(?!ane)|^sh|sh$|sh{_C}|ck|oo|ee|ou|ea|ai|ie|oa|ght|tion|c$|c{_C}|{_C}y$|{_C}y{_C}|({_C})\1$"
    rf"|^[bcfgp][lr]|^[dt]r|^s[cklmnpt]|{_C}{{3}}e?s?$"
)
# Turks read German and Chinese endings, and the -bert of Albert or Robert, as they are written.
_READ_AS_WRITTEN = re.compile(
    r"sch(?!oo)|tz|b[eu]rg$|bert$|mann$|aue|ieu$|stein$|heim$|[gt]ner$|ler$|[^eo]achs?$|anck$|ang$"
)
_ENGLISH_SPELLING = re.compile(r"w|[st]h|ck|oo|ee|ea|ght|y")

# The first that matches gives the sound. These hold in any word, since no Turkish one ends so.
_ALWAYS = (
    (r"eau[xd]?$|au[xd]$|ault$", "o"),
    (r"ieux?$|eux?$", "ö"),
    (r"eur[es]?$", "ör"),
    (r"ague$", "ig"),
    (r"(?<=.)stone$", "ston"),
    (r"stein$|heim$", "ayn"),
    (r"shire$", "şır"),
    (r"quet$", "e"),
    (r"oi(r|re|se)$", "ar"),
    (r"ois$|^moi$|^toi$|^roi$", "a"),
    (r"[ts]ion(s?)$", r"şın\1"),
    (r"igh(ts?)?$", r"ay\1"),
    (r"ew$", "u"),
    (r"ee$|[^aeo]ie$", "i"),
    (rf"{_C}y$", "i"),
    (r"oo$|ou$", "u"),
    (rf"(?:ee|ea)({_C}+)e?$", r"i\1"),
    (rf"oo({_C}+)e?$", r"u\1"),
    (rf"oa({_C}+)$", r"o\1"),
    (rf"ow({_C}+)$", r"au\1"),
    (r"ack(s?)$", r"ek\1"),
    (r"uck(s?)$", r"ak\1"),
)
_IF_FOREIGN = (
    (r"ette$", "et"),
    (r"e(ll|nn|ss)e$", r"e\1"),
    (r"ille$", "il"),
    (r"ai([lnr])e?$", r"e\1"),
    (r"ine$", "in"),
)
_IF_ENGLISH = (
    (r"ace$", "eys"),
    (r"ice$", "ays"),
    (r"[bcdfgkpt]le(s?)$", r"ıl\1"),
    (rf"{_C}[eo]r(s?)$", r"ır\1"),
    (r"[st]on$", "ın"),
    (rf"a({_C})e(s?)$", r"ey\1\2"),
    (rf"[iy]({_C})e(s?)$", r"ay\1\2"),
    (rf"([ou]{_C})e(s?)$", r"\1\2"),
)
_CONSONANTS = ((r"ques?$", "k"), (r"c$", "k"), (rf"(?<={_C})y(?={_C}+$)", "i"))

_ACCENTED = str.maketrans("âîûäëéèêøőœæßćčš", "aiueeeeeöööesççş")
_OTHER_ALPHABETS = str.maketrans(
    "абвгдеёжзийклмнопрстуфхцчшщыэюяіαβγδεζηθικλμνξοπρσςτυφχψω",
    "abvgdeojziyklmnoprstufhsçşşıeuaiavgdezitiklmnsoprsstifhso",
    "ъь",
)


def latin(word: str) -> str:
    """A lower-case word in the letters of Turkish and English; what has no such letter is left out."""
    letters = (letter if letter in "çğıöşü" else _bare(letter) for letter in word.translate(_ACCENTED))
    return re.sub("[^a-zçğıöşü]", "", "".join(letters))


def _bare(letter: str) -> str:
    known = letter.translate(_OTHER_ALPHABETS)
    return known if known != letter else unicodedata.normalize("NFKD", letter).translate(_OTHER_ALPHABETS)


def looks_foreign(word: str) -> bool:
    return not _TURKISH_LETTER.search(word) and bool(_FOREIGN_SPELLING.search(word))


def is_read_as_written(word: str) -> bool:
    return bool(_READ_AS_WRITTEN.search(word))


def guess_sound(word: str) -> str:
    """A sound that ends as the word does; for a Turkish word, the word itself."""
    if _TURKISH_LETTER.search(word):
        return word
    rules: tuple[tuple[str, str], ...] = _ALWAYS
    if looks_foreign(word) and not is_read_as_written(word):
        rules += _IF_FOREIGN + (_IF_ENGLISH if _ENGLISH_SPELLING.search(word) else ())
    for pattern, sound in rules:
        if found := re.search(pattern, word):
            word = word[: found.start()] + found.expand(sound)
            break
    for pattern, sound in _CONSONANTS:
        word = re.sub(pattern, sound, word)
    return word
