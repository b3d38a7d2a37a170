"""Gives the found entities their values in the live catalogue, so that an import needs no training."""

from collections.abc import Iterator
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.nlu.training_data.message import Message

from rasa_project.nlu.cues import cues_of
from rasa_project.nlu.tagging import tokens_in
from rasa_project.nlu.tokenizer import split
from rasa_project.nlu.words import GAZETTEER, NAME_ENTITIES, WORDS, plain_form
from sofra.catalogue.gazetteer import Gazetteer
from sofra.dialogue.booking import cues
from sofra.dialogue.unlisted import unlisted_cuisine, unlisted_place
from sofra.turkish.letters import folded_words, name_key, without_suffix
from sofra.turkish.numbers import read_rating

MOST_NAMES = 50
SURE_OF_UNLISTED = 0.5  # Below this, a word that no list has is more likely chatter than a place or a dish.
ADJACENT = 5  # Characters, which leaves room for `en` or `çok`.
ABOUT_A_VENUE = ("ask_venue", "book", "inform", "change_booking", "cancel_booking")

Entity = dict[str, Any]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class CatalogueResolver(GraphComponent):
    """A place or cuisine that nobody knows keeps the diner's word, and so matches nothing instead of vanishing."""

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "CatalogueResolver":
        return cls()

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            entities = [_whole_name(entity, message) for entity in message.get("entities") + _unmarked_venue(message)]
            distinct = {(entity["entity"], entity["start"]): entity for entity in entities}.values()
            meant = [entity for entity in distinct if not _is_a_detail(entity, message)]
            wanted = _without_mere_kinds(meant, message.get("text"))
            resolved = [
                one for entity in wanted for one in _resolved(entity, message.get(GAZETTEER), message.get("text"))
            ]
            message.set(
                "entities", resolved + _proximity(message, resolved) + _details(message, resolved), add_to_output=True
            )
        return messages


def _unmarked_venue(message: Message) -> list[Entity]:
    """In a message about a venue that names none, a word that only the catalogue's names have is that name."""
    entities = message.get("entities")
    if message.get("intent")["name"] not in ABOUT_A_VENUE or any(entity["entity"] == "venue" for entity in entities):
        return []
    for token, word in zip(message.get("text_tokens"), message.get(WORDS), strict=True):
        is_listed = any(tag.startswith("venue") and tag != "venue:kind" for tag in word.tags)
        is_other = word.detail or word.cues or "given" in word.tags or any(_holds(entity, token) for entity in entities)
        if is_listed and word.is_new and not is_other and not cues.NO_NAME(word.plain):
            return [_marker("venue", token) | {"confidence_entity": SURE_OF_UNLISTED}]
    return []


def _proximity(message: Message, entities: list[Entity]) -> list[Entity]:
    """The word, if any, that makes a named venue a landmark and not the subject. The policy goes by it."""
    pairs = zip(message.get("text_tokens"), message.get(WORDS), strict=True)
    venues = [entity for entity in entities if entity["entity"] == "venue"]
    near = [token for token, word in pairs if "near" in word.cues and not any(_holds(venue, token) for venue in venues)]
    if message.get("intent")["name"] != "search":  # In a booking, `girişe yakın` is about the table.
        near = [token for token in near if any(0 < token.start - venue["end"] <= ADJACENT for venue in venues)]
    return [_marker("proximity", token) for token in near[: bool(venues)]]


def _details(message: Message, entities: list[Entity]) -> list[Entity]:
    """One entity for the policy to see that a day, an hour, a party, a phone number or a code was said."""
    pairs = zip(message.get("text_tokens"), message.get(WORDS), strict=True)
    said = [token for token, word in pairs if word.detail and not any(_holds(entity, token) for entity in entities)]
    return [_marker("details", token) for token in said[:1]]


def _holds(entity: Entity, token: Token) -> bool:
    return entity["start"] <= token.start < entity["end"]


def _marker(kind: str, token: Token) -> Entity:
    found = {"start": token.start, "end": token.end, "value": token.text}
    return {"entity": kind, "extractor": CatalogueResolver.__name__, **found}


def _is_a_detail(entity: Entity, message: Message) -> bool:
    """In `perşembe dört kişi`, the words are no place and no rating. A name that the catalogue lists stays one."""
    words = message.get(WORDS)[tokens_in(message.get("text_tokens"), entity)]
    is_listed = any(tag == "served" or tag.startswith(("venue", "cuisine")) for word in words for tag in word.tags)
    if not all(word.detail for word in words) or entity["entity"] in ("guest", "note", "open_now", "topic"):
        return False
    return not (is_listed and entity["entity"] in NAME_ENTITIES)


def _without_mere_kinds(entities: list[Entity], text: str) -> list[Entity]:
    """`Kahvaltı veren bir kafe` asks for breakfast, not for coffee as well; `pastane ya da kafe` asks for either."""
    cuisines = [entity for entity in entities if entity["entity"] == "cuisine"]
    if len(cuisines) < 2 or "eatery" not in cues_of(name_key(cuisines[-1]["value"])):
        return entities
    between = folded_words(text[cuisines[-2]["end"] : cuisines[-1]["start"]])
    is_joined = bool(between) and all("joint" in cues_of(word) for word in between)
    return [entity for entity in entities if is_joined or entity is not cuisines[-1]]


def _whole_name(entity: Entity, message: Message) -> Entity:
    """The entity, widened to the listed name that it is a piece of: `Bosna Hersek` is one place."""
    kind = NAME_ENTITIES.get(entity["entity"])
    if kind is None:
        return entity
    tokens, words = message.get("text_tokens"), message.get(WORDS)
    span = tokens_in(tokens, entity)
    first, last = span.start, span.stop - 1
    while {f"{kind}:inner", f"{kind}:last"}.intersection(words[first].tags):
        first -= 1
    while {f"{kind}:first", f"{kind}:inner"}.intersection(words[last].tags):
        last += 1
    start, end = tokens[first].start, tokens[last].end
    return entity | {"start": start, "end": end, "value": message.get("text")[start:end]}


def _resolved(entity: Entity, gazetteer: Gazetteer, text: str) -> Iterator[Entity]:
    said = entity["value"]
    words = [key for token in split(str(said)) if (key := plain_form(token.text))]
    is_sure = entity["confidence_entity"] >= SURE_OF_UNLISTED
    match entity["entity"]:
        case _ if not words:
            return
        case "drop" if all({"no_matter", "negative", "need"}.intersection(cues_of(word)) for word in words):
            return  # A bare `fark etmez` names no condition.
        case "near_me":
            yield entity | {"value": "me" if any("me" in cues_of(word) for word in words) else "nearby"}
        case "place":
            places = gazetteer.places(words) or [unlisted_place(said)] * is_sure
            yield from (entity | {"value": place} for place in places)
            if any("side" in cues_of(word) for word in words):  # The catalogue does not know İstanbul's two sides.
                yield entity | {"entity": "wish"}
        case "cuisine" if not gazetteer.cuisines(words) and gazetteer.is_venue(words):  # `Starbucks var mı?`
            yield from _resolved(entity | {"entity": "venue"}, gazetteer, text)
        case "cuisine" | "not_cuisine":
            labels = gazetteer.cuisines(words) or [unlisted_cuisine(said)] * is_sure
            yield from (entity | {"value": label} for label in labels)
        case "guest" if len(words) > 1 and not cues.NAMING(text) and gazetteer.is_listed(words):  # `Gülsüm Ana'ya da`
            yield from _resolved(entity | {"entity": "venue"}, gazetteer, text)
        case "venue":
            yield entity | {"value": without_suffix(said), "names": gazetteer.venues(words)[:MOST_NAMES]}
        case "price_and_rating":
            yield from (entity | {"entity": kind, "value": "average"} for kind in ("price", "rating"))
        case "min_rating":
            rating = read_rating(said)
            yield entity | ({"entity": "wish"} if rating is None else {"value": rating})
        case _:
            yield entity
