"""Reads each training example several times, as other people would type it and other catalogues would tag it."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from zlib import crc32

from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.nlu.training_data.message import Message

from rasa_project.nlu.tagging import tokens_in
from rasa_project.nlu.words import NAME_ENTITIES, Reader, Vocabulary, Word
from sofra import lexicon
from sofra.catalogue.gazetteer import Gazetteer
from sofra.turkish.letters import name_key, without_suffix

_GAZETTEERS = 12
_UNLISTED = 0.2  # The share of the annotated names that a gazetteer lacks.
_PARTIAL = 0.4  # The share of the venue names that it knows only as part of a longer one.
_STRAY = 0.04  # The share of the ordinary words that are also in its names, as in real catalogues.
_TYPO = 0.12
_HIDDEN = 0.7  # The share of the names that are disguised as never seen before.
_STRANGE = 0.2  # The share of those that no list has either, such as a town abroad.


def fold_of(example: Message, folds: int) -> int:
    """By its text, so that the variants of one example are never split between training and testing."""
    return crc32(example.get("text").encode()) % folds


class Variants:
    def __init__(self, examples: Sequence[Message], vocabulary: Vocabulary, seed: int) -> None:
        self._random = random.Random(seed)
        counts = Counter(name_key(token.text) for example in examples for token in example.get("text_tokens"))
        self._spoken = [word for word in counts.elements() if word]
        self._vocabulary, self._reader = vocabulary, Reader(vocabulary)
        # To this reader the words that occur once are new, as some words of every real message will be.
        common = {word: stem for word, stem in vocabulary.stems.items() if counts[word] > 1}
        self._forgetful = Reader(Vocabulary(common, vocabulary.roots))
        annotated = _annotated_names(examples)
        self._gazetteers = [self._gazetteer(annotated, list(counts)) for _ in range(_GAZETTEERS)]

    def as_written(self, example: Message) -> list[Word]:
        return self._read(self._reader, [token.text for token in example.get("text_tokens")])

    def of(self, example: Message) -> Iterator[tuple[list[Token], list[Word]]]:
        tokens = example.get("text_tokens")
        yield tokens, self.as_written(example)

        bare = [token for token in tokens if name_key(token.text)]
        words = self._read(self._reader, [name_key(token.text) for token in bare])
        yield bare, self._disguised(example, bare, words)

        words = self._read(self._forgetful, [self._mistyped(token.text) for token in tokens])
        yield tokens, self._disguised(example, tokens, words)

    def _read(self, reader: Reader, texts: list[str]) -> list[Word]:
        return reader.read(texts, self._random.choice(self._gazetteers))

    def _gazetteer(self, annotated: list[tuple[str, str]], ordinary: list[str]) -> Gazetteer:
        chance = self._random.random
        kinds = [row["word"] for row in lexicon.rows("venue_kinds")]
        names: dict[str, list[str]] = {kind: [] for kind in NAME_ENTITIES.values()}
        for kind, name in annotated:
            if chance() > _UNLISTED:
                is_partial = kind == "venue" and chance() < _PARTIAL
                names[kind].append(f"{name} {self._random.choice(kinds)}" if is_partial else name)
        for word in ordinary:
            if chance() < _STRAY:
                kind = self._random.choices(["place", "venue", "part"], [1, 2, 8])[0]
                names[kind.replace("part", "venue")].append(f"{word} {kinds[0]}" if kind == "part" else word)
        return Gazetteer(names["place"], names["cuisine"], names["venue"])

    def _mistyped(self, text: str) -> str:
        if len(text) < 5 or self._random.random() > _TYPO:
            return text
        at = self._random.randrange(1, len(text) - 1)
        head, letter, following, rest = text[:at], text[at], text[at + 1], text[at + 2 :]
        return head + self._random.choice([following, letter * 2 + following, following + letter]) + rest

    def _disguise(self, word: Word, is_strange: bool) -> Word:
        if "venue:kind" in word.tags:
            return word
        if is_strange:
            word = word._replace(tags=(), shape=word.shape.replace("turkish", "foreign"))
        # A venue that the catalogue lists may be called anything, such as `Yarın Yine Gel`.
        if word.tags and word.tags[0] in ("venue:first", "venue:inner", "venue:last") and self._random.random() < 0.5:
            ordinary = self._random.choice(self._spoken)
            return word._replace(plain=ordinary, stem=self._vocabulary.stem(ordinary))
        return word._replace(plain="?" + word.plain[-3:], stem="?")

    def _disguised(self, example: Message, tokens: list[Token], words: list[Word]) -> list[Word]:
        """Names keep only their endings and mostly their tags, so that the models learn them by their context."""
        words = list(words)
        for entity in example.get("entities", []):
            if entity["entity"] in (*NAME_ENTITIES, "guest") and self._random.random() < _HIDDEN:
                is_strange = self._random.random() < _STRANGE
                span = tokens_in(tokens, entity)
                words[span] = [self._disguise(word, is_strange) for word in words[span]]
        return words


def _annotated_names(examples: Sequence[Message]) -> list[tuple[str, str]]:
    """Each name once, with its kind."""
    names = (
        (NAME_ENTITIES[entity["entity"]], without_suffix(example.get("text")[entity["start"] : entity["end"]]))
        for example in examples
        for entity in example.get("entities", [])
        if entity["entity"] in NAME_ENTITIES
    )
    return list(dict.fromkeys(names))
