"""An entity's value. A place or cuisine that nobody knows keeps the diner's word, and so matches nothing."""

from collections.abc import Iterator

from rasa_project.nlu.cues import cues_of
from rasa_project.nlu.resolving.parse import Entity, Parse, typed_words
from sofra.dialogue.unlisted import unlisted_cuisine, unlisted_place
from sofra.turkish.letters import without_suffix
from sofra.turkish.numbers import read_rating

MOST_NAMES = 50
SURE_OF_UNLISTED = 0.5  # Below this, a word that no list has is more likely chatter than a place or a dish.


def resolved(parse: Parse, entity: Entity) -> Iterator[Entity]:
    said, words, gazetteer = entity["value"], typed_words(entity), parse.gazetteer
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
        case "cuisine" | "not_cuisine":
            labels = gazetteer.cuisines(words) or [unlisted_cuisine(said)] * is_sure
            yield from (entity | {"value": label} for label in labels)
        case "venue":
            yield entity | {"value": without_suffix(said), "names": gazetteer.venues(words)[:MOST_NAMES]}
        case "price_and_rating":
            yield from (entity | {"entity": kind, "value": "average"} for kind in ("price", "rating"))
        case "min_rating":
            rating = read_rating(said)
            yield entity | ({"entity": "wish"} if rating is None else {"value": rating})
        case _:
            yield entity
