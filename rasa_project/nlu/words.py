"""What the models see of a word: its plain form, its stem, its shape and the names that it is part of."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec

from rasa_project.nlu.cues import cues_of
from rasa_project.nlu.details import detail_kinds
from sofra.booking.given_names import is_given_name
from sofra.catalogue.gazetteer import Gazetteer
from sofra.catalogue.names import Names
from sofra.turkish.bases import bases
from sofra.turkish.letters import APOSTROPHES, lower, name_key

WORDS = "words"  # The key of a message's words, one for each token.
GAZETTEER = "gazetteer"  # The key of the gazetteer that they were read with.
# The entities that are names, with the kind that the gazetteer tags them as.
NAME_ENTITIES = {"place": "place", "cuisine": "cuisine", "not_cuisine": "cuisine", "venue": "venue"}

_STEM_LETTERS = range(8, 3, -1)
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_TRUSTED = 4  # A word that zeyrek cannot parse is a typo unless it occurs this often.


def plain_form(token: str) -> str:
    """Folded, and without the letters that were drawn out (`çoook`). Punctuation has none."""
    return _DRAWN_OUT.sub(r"\1", name_key(token))


class Word(NamedTuple):
    plain: str  # Folded, with its typo mended if it had one.
    stem: str
    shape: str
    tags: Sequence[str]
    detail: str | None = None  # `date`, `time`, `party_size`, `phone` or `code`.
    is_new: bool = False  # Training never saw it, under any suffix.

    @property
    def cues(self) -> tuple[str, ...]:
        return cues_of(self.plain)

    @property
    def kind(self) -> str:
        """The broadest thing that is known of it: the kind of name or detail that it is in, its cue, or its stem."""
        name = next((tag.split(":")[0].upper() for tag in self.tags if ":" in tag and tag != "venue:word"), None)
        return name or (self.detail or "").upper() or "+".join(self.cues) or self.stem


class Vocabulary(msgspec.Struct, frozen=True):
    """What zeyrek said in training, so that no turn waits for it. Everything is folded."""

    stems: dict[str, str]  # Of the words that training saw.
    roots: frozenset[str]  # Of the whole dictionary.

    @classmethod
    def learn(cls, texts: Iterable[str]) -> "Vocabulary":
        from sofra.turkish.morphology import Analyzer  # Serving does without it.

        analyzer = Analyzer()
        written = [lower(text) for text in texts if name_key(text).isalpha()]
        # zeyrek needs diacritics, so a word typed without them shares the stem of its twin.
        parsed = {name_key(text): name_key(stem) for text in dict.fromkeys(written) if (stem := analyzer.stem(text))}
        partial = cls(parsed, frozenset(map(name_key, analyzer.roots())))
        common = (word for word, count in Counter(map(name_key, written)).items() if count >= _TRUSTED)
        return cls({word: partial.stem(word) for word in common} | parsed, partial.roots)

    def stem(self, word: str) -> str:
        if word[:1].isdigit():
            return "0" * min(len(re.sub(r"\D", "", word)), 3)
        if word in self.stems:
            return self.stems[word]
        if base := next((base for base in bases(word) if len(base) > 3 and base in self.stems), None):
            return self.stems[base]
        return next((word[:length] for length in _STEM_LETTERS if word[:length] in self.roots), word[:5])

    def in_dictionary(self, word: str) -> bool:
        return any(base in self.roots for base in bases(word) if len(base) > 3 or base == word)


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._known = {*vocabulary.stems, *vocabulary.stems.values()}
        seen = Names((word, word) for word in vocabulary.stems)
        self._nearest = lru_cache(maxsize=10_000)(lambda word: seen.nearest([word]))

    def read(self, texts: Sequence[str], gazetteer: Gazetteer) -> list[Word]:
        typed = [plain_form(text) for text in texts]
        tags, details, given = gazetteer.tags(typed), detail_kinds(texts), [is_given_name(text) for text in texts]
        is_known = map(any, zip(tags, details, given, strict=True))
        mended = [word if known else self._mended(word, gazetteer) for word, known in zip(typed, is_known, strict=True)]
        if mended != typed:
            tags = gazetteer.tags(mended)
        for own, detail, is_given in zip(tags, details, given, strict=True):
            if detail and "place:whole" in own and "served" not in own:  # `Pazar` and `Çarşamba` are districts too.
                own.remove("place:whole")
            own += ["given"] * is_given + [f"said {detail}"] * bool(detail)
        stem = self._vocabulary.stem
        return [
            Word(word or text, stem(word) or text, self._shape(text, before, word), own, detail, self._is_new(word))
            for text, before, word, own, detail in zip(texts, typed, mended, tags, details, strict=True)
        ]

    def _is_new(self, word: str) -> bool:
        return not any(base in self._known for base in bases(word) if len(base) > 3 or base == word)

    def _mended(self, word: str, gazetteer: Gazetteer) -> str:
        """A negative word stays negative: `onaylamıyorum` is no slip for `onaylıyorum`."""
        if not word.isalpha() or word in self._vocabulary.stems or self._vocabulary.in_dictionary(word):
            return word
        seen = self._nearest(word)
        # The words that training saw already have their suffixes; only a name takes on the ones that were typed.
        corrections = sorted(filter(None, (seen if seen and seen.word == seen.key else None, gazetteer.nearest(word))))
        is_negative = "negative" in cues_of(word)
        return next((fix.word for fix in corrections if "negative" in cues_of(fix.word) or not is_negative), word)

    def _shape(self, text: str, typed: str, mended: str) -> str:
        case = "digit" if text[0].isdigit() else "title" if text[0].isupper() and not text.isupper() else "plain"
        is_turkish = (
            self._vocabulary.in_dictionary(typed) or self._vocabulary.stems.get(typed) in self._vocabulary.roots
        )
        origin = "mended" if mended != typed else "turkish" if is_turkish else "foreign"
        return f"{case} {origin}" + "'" * any(mark in text for mark in APOSTROPHES)
