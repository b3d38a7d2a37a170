"""What the earlier components made of a message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.nlu.training_data.message import Message

from rasa_project.nlu.tagging import tokens_in
from rasa_project.nlu.tokenizer import split
from rasa_project.nlu.words import GAZETTEER, WORDS, Word, plain_form
from sofra.catalogue.gazetteer import Gazetteer

Entity = dict[str, Any]


@dataclass(frozen=True)
class Parse:
    text: str
    intent: str
    tokens: Sequence[Token]
    words: Sequence[Word]
    gazetteer: Gazetteer

    @classmethod
    def of(cls, message: Message) -> "Parse":
        intent = message.get("intent")["name"]
        return cls(message.get("text"), intent, message.get("text_tokens"), message.get(WORDS), message.get(GAZETTEER))

    def words_in(self, entity: Entity) -> Sequence[Word]:
        return self.words[tokens_in(self.tokens, entity)]

    def outside(self, entities: Sequence[Entity]) -> Iterator[tuple[Token, Word]]:
        for token, word in zip(self.tokens, self.words, strict=True):
            if not any(entity["start"] <= token.start < entity["end"] for entity in entities):
                yield token, word


def typed_words(entity: Entity) -> list[str]:
    """Folded, but with their typos, which the gazetteer mends with the whole name in view."""
    return [key for token in split(str(entity["value"])) if (key := plain_form(token.text))]


def entity_at(token: Token, kind: str, value: str | None = None) -> Entity:
    found = {"start": token.start, "end": token.end, "value": value or token.text}
    return {"entity": kind, "extractor": "CatalogueResolver", "confidence_entity": 0.5, **found}
