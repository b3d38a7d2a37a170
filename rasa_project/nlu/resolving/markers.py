"""Entities that only tell the policy what kind of message it is."""

from rasa_project.nlu.resolving.parse import Entity, Parse, entity_at

ADJACENT = 5  # Characters, which leaves room for `en` or `çok`.


def markers(parse: Parse, entities: list[Entity]) -> list[Entity]:
    return _proximity(parse, entities) + _details(parse, entities)


def _proximity(parse: Parse, entities: list[Entity]) -> list[Entity]:
    """The word, if any, that makes a named venue a landmark and not the subject."""
    venues = [entity for entity in entities if entity["entity"] == "venue"]
    near = [token for token, word in parse.outside(venues) if "near" in word.cues] if venues else []
    if parse.intent != "search":  # In a booking, `girişe yakın` is about the table.
        near = [token for token in near if any(0 < token.start - venue["end"] <= ADJACENT for venue in venues)]
    return [entity_at(token, "proximity") for token in near[:1]]


def _details(parse: Parse, entities: list[Entity]) -> list[Entity]:
    """That a day, an hour, a party, a phone number or a code was said."""
    return [entity_at(token, "details") for token, word in parse.outside(entities) if word.detail][:1]
