"""Stems and content words from zeyrek. It takes seconds to start and a millisecond a word: use it in training only."""

import logging
from typing import Any

import zeyrek.morphotactics
import zeyrek.rulebasedanalyzer
from zeyrek.attributes import calculate_phonetic_attributes
from zeyrek.lexicon import RootLexicon
from zeyrek.morphotactics import SearchPath, TurkishMorphotactics
from zeyrek.rulebasedanalyzer import RuleBasedAnalyzer
from zeyrek.tr import normalize_circumflex

from sofra.turkish.letters import APOSTROPHES, lower

CONTENT_CLASSES = frozenset({"Noun", "Verb", "Adj", "Adv"})
FUNCTION_CLASSES = frozenset({"Conj", "Det", "Postp", "Pron", "Ques"})
AUXILIARIES = frozenset({"olmak", "etmek", "imek", "değil"})
_LONGEST_WORD = 30  # The search for parses branches at every suffix.


class _IsolatedAnalyzer(RuleBasedAnalyzer):
    """zeyrek changes a path's attributes in place, and a new path starts with the very set that its stem owns."""

    def advance(self, path: SearchPath) -> list[SearchPath]:
        path.phonetic_attributes = set(path.phonetic_attributes)
        return super().advance(path)

    def prune_cyclic_paths(self, tokens: list[SearchPath]) -> list[SearchPath]:
        return tokens  # zeyrek's own calls methods that do not exist.


class Analyzer:
    """Gives a word the same answer whatever was analyzed before it."""

    def __init__(self) -> None:
        # zeyrek caches this function's mutable result and then changes it, which corrupts later parses.
        for module in (zeyrek.morphotactics, zeyrek.rulebasedanalyzer):
            module.calculate_phonetic_attributes = calculate_phonetic_attributes.__wrapped__
        logging.getLogger("zeyrek").setLevel(logging.ERROR)  # It warns of every parse that it finds.
        SearchPath.__str__ = object.__str__  # It words each path for its log, logged or not: half of its time.
        self._lexicon = RootLexicon.default_text_dictionaries()
        self._analyzer = _IsolatedAnalyzer(TurkishMorphotactics(self._lexicon))
        self._parses: dict[str, list[Any]] = {}

    def roots(self) -> set[str]:
        """The roots of the dictionary's words, without its names."""
        return {item.root for item in self._lexicon.items if item.lemma.islower() and item.root.isalpha()}

    def stem(self, word: str) -> str | None:
        """The word's root in lower case (`yiyebileceğim`: `ye`), or None when zeyrek cannot parse it."""
        parses = self._parse(word)
        return lower(parses[0].dict_item.root) if parses else None

    def content_lemma(self, word: str) -> str | None:
        """The dictionary form of a noun, verb, adjective or adverb; None for any other word."""
        parses = self._parse(word)
        if not parses:
            return lower(word) if word.isalpha() else None  # Unknown words are names and loans.
        if any(parse.dict_item.primary_pos.value in FUNCTION_CLASSES and len(parse.morphemes) == 1 for parse in parses):
            return None
        item = parses[0].dict_item
        is_content = item.primary_pos.value in CONTENT_CLASSES and item.lemma not in AUXILIARIES
        return lower(item.lemma) if is_content else None

    def _parse(self, word: str) -> list[Any]:
        """The parses, likeliest first: common words before names, then the fewest suffixes."""
        plain = normalize_circumflex(lower(word)).translate(dict.fromkeys(map(ord, APOSTROPHES)))
        if plain not in self._parses:
            found = self._analyzer.analyze(plain) if plain.isalpha() and len(plain) <= _LONGEST_WORD else []
            self._parses[plain] = sorted(found, key=_unlikeliness)
        return self._parses[plain]


def _unlikeliness(parse: Any) -> tuple[bool, int, int, str]:
    item = parse.dict_item
    suffixes = sum(bool(surface) for _, surface in parse.morphemes)
    # Ties go to the longer root, but `sunan` is not "your suna", nor `bulamadım` "I did not smear".
    odd = sum({"P2sg": 1, "Unable": -1}.get(morpheme.id_, 0) for morpheme, _ in parse.morphemes)
    return item.lemma[0].isupper(), suffixes + odd, -len(item.root), item.id_
