"""Gives the found entities their values in the live catalogue, so that an import needs no training."""

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message

from rasa_project.nlu.resolving.markers import markers
from rasa_project.nlu.resolving.mending import mended
from rasa_project.nlu.resolving.parse import Parse
from rasa_project.nlu.resolving.values import resolved


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class CatalogueResolver(GraphComponent):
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
            parse = Parse.of(message)
            entities = [one for entity in mended(parse, message.get("entities")) for one in resolved(parse, entity)]
            message.set("entities", entities + markers(parse, entities), add_to_output=True)
        return messages
