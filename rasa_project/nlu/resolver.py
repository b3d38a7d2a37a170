"""Gives the found entities their values in the live catalogue, so that an import needs no training."""

from collections.abc import Iterator
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message

from sofra.catalogue.gazetteer import Gazetteer
from sofra.dialogue.unlisted import unlisted_cuisine, unlisted_name, unlisted_place
from sofra.storage.venues import shared_store
from sofra.turkish.letters import folded_words
from sofra.turkish.numbers import read_rating

MOST_NAMES = 50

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
            if entities := message.get("entities"):
                gazetteer = shared_store().catalogue().gazetteer
                resolved = [one for entity in entities for one in _resolved(entity, gazetteer)]
                message.set("entities", resolved, add_to_output=True)
        return messages


def _resolved(entity: Entity, gazetteer: Gazetteer) -> Iterator[Entity]:
    said = entity["value"]
    words = folded_words(said)
    match entity["entity"]:
        case _ if not words:
            return
        case "place":
            yield from (entity | {"value": place} for place in gazetteer.places(words) or [unlisted_place(said)])
        case "cuisine" | "not_cuisine":
            yield from (entity | {"value": label} for label in gazetteer.cuisines(words) or [unlisted_cuisine(said)])
        case "venue":
            yield entity | {"value": unlisted_name(said), "names": gazetteer.venues(words)[:MOST_NAMES]}
        case "price_and_rating":
            yield from (entity | {"entity": kind, "value": "average"} for kind in ("price", "rating"))
        case "min_rating":
            rating = read_rating(said)
            yield entity | ({"entity": "wish"} if rating is None else {"value": rating})
        case _:
            yield entity
