"""Mends the CRF's entities with what it could not know: the intent, and the whole of each listed name."""

from collections.abc import Iterator
from itertools import groupby

from rasa_project.nlu.cues import cues_of
from rasa_project.nlu.resolving.parse import Entity, Parse, entity_at, typed_words
from rasa_project.nlu.tagging import tokens_in
from rasa_project.nlu.words import NAME_ENTITIES
from sofra.acts import FEATURES, PRICES
from sofra.dialogue.booking.cues import NAMING, NO_NAME, TITLES
from sofra.turkish.letters import folded_words, name_key

ABOUT_A_GUEST = ("book", "inform", "change_booking")
ABOUT_A_VENUE = ("ask_venue", "book", "inform", "change_booking", "cancel_booking")


def mended(parse: Parse, found: list[Entity]) -> list[Entity]:
    found = _with_capitalised_guest(parse, found)
    entities = [
        _whole_name(parse, entity) for entity in found + _missed_venue(parse, found) + _missed_topic(parse, found)
    ]
    distinct = {(entity["entity"], entity["start"]): entity for entity in entities}.values()
    meant = [one for entity in distinct if not _is_a_detail(parse, entity) for one in _as_meant(parse, entity)]
    return _without_mere_kinds(_excluded_together(meant, parse.text), parse.text)


def _with_capitalised_guest(parse: Parse, entities: list[Entity]) -> list[Entity]:
    """Whoever writes `Bahar Yaz` has marked the name better than the CRF can."""
    others = [entity for entity in entities if entity["entity"] in ("venue", "note")]
    free = {token.start: word for token, word in parse.outside(others) if token.text.istitle()}
    runs = (list(run) for is_free, run in groupby(parse.tokens, lambda token: token.start in free) if is_free)
    for run in runs if parse.intent in ABOUT_A_GUEST else ():
        name = [token for token in run if not TITLES(token.text)]
        name = name[next((at for at, token in enumerate(name) if "given" in free[token.start].tags), 0) :]
        words = [free[token.start] for token in name]
        if (
            len(name) not in (2, 3)
            or all(word.detail for word in words)
            or any("served" in word.tags for word in words)
        ):
            continue
        if "given" in words[0].tags or (NAMING(parse.text) and name[0].start and not words[0].tags):
            start, end = name[0].start, name[-1].end
            guest = entity_at(name[0], "guest", parse.text[start:end]) | {"end": end}
            apart = (entity for entity in entities if entity["end"] <= start or end <= entity["start"])
            return [*(entity for entity in apart if entity["entity"] != "guest"), guest]
    return entities


def _missed_venue(parse: Parse, entities: list[Entity]) -> list[Entity]:
    """In a message about a venue that names none, a word that only the catalogue's names have is that name."""
    if parse.intent not in ABOUT_A_VENUE or any(entity["entity"] == "venue" for entity in entities):
        return []
    for token, word in parse.outside(entities):
        is_listed = any(tag.startswith("venue") and tag != "venue:kind" for tag in word.tags)
        if is_listed and word.is_new and not (word.detail or word.cues or "given" in word.tags or NO_NAME(word.plain)):
            return [entity_at(token, "venue")]
    return []


def _missed_topic(parse: Parse, entities: list[Entity]) -> list[Entity]:
    """A description answers most questions well enough, but has no phone number."""
    if parse.intent != "ask_venue" or any(entity["entity"] not in ("venue", "reference") for entity in entities):
        return []
    return [entity_at(token, "topic", "phone") for token, word in parse.outside(entities) if "phone" in word.cues][:1]


def _whole_name(parse: Parse, entity: Entity) -> Entity:
    """The entity, widened to the listed name that it is a piece of: `Bosna Hersek` is one place."""
    kind = NAME_ENTITIES.get(entity["entity"])
    if kind is None:
        return entity
    span = tokens_in(parse.tokens, entity)
    first, last = span.start, span.stop - 1
    while {f"{kind}:inner", f"{kind}:last"}.intersection(parse.words[first].tags):
        first -= 1
    while {f"{kind}:first", f"{kind}:inner"}.intersection(parse.words[last].tags):
        last += 1
    start, end = parse.tokens[first].start, parse.tokens[last].end
    return entity | {"start": start, "end": end, "value": parse.text[start:end]}


def _is_a_detail(parse: Parse, entity: Entity) -> bool:
    """In `perşembe dört kişi`, the words are no place and no rating. A name that the catalogue lists stays one."""
    words = parse.words_in(entity)
    if not all(word.detail for word in words) or entity["entity"] in ("guest", "note", "open_now", "topic"):
        return False
    is_listed = any(tag == "served" or tag.startswith(("venue", "cuisine")) for word in words for tag in word.tags)
    return not (is_listed and entity["entity"] in NAME_ENTITIES)


def _as_meant(parse: Parse, entity: Entity) -> Iterator[Entity]:
    """A search has conditions where a booking has notes and a question has topics."""
    if parse.intent == "search" and entity["entity"] in ("note", "topic"):
        kind, values = ("feature", FEATURES) if entity["entity"] == "note" else ("price", PRICES)
        cues = {cue for word in parse.words_in(entity) for cue in word.cues}
        yield from (entity | {"entity": kind, "value": value} for value in values if value in cues)
    else:
        yield entity | {"entity": "venue"} if _is_a_venue(parse, entity) else entity


def _is_a_venue(parse: Parse, entity: Entity) -> bool:
    """Venues are named after dishes, people and towns."""
    words, gazetteer = typed_words(entity), parse.gazetteer
    match entity["entity"]:
        case "cuisine":  # `Starbucks var mı?`
            return not gazetteer.cuisines(words) and gazetteer.is_venue(words)
        case "guest":  # `Gülsüm Ana'ya da iki kişi.`
            return len(words) > 1 and not NAMING(parse.text) and gazetteer.begins_a_venue(words)
        case "place" if parse.intent == "inform":  # `Lüfer değil, Kalkan olacaktı.`
            return all("served" not in word.tags for word in parse.words_in(entity)) and gazetteer.begins_a_venue(words)
    return False


def _excluded_together(entities: list[Entity], text: str) -> list[Entity]:
    """In `mantı ve pide olmasın`, the negation is of both."""
    mended = list(entities)
    for at in reversed(range(len(mended) - 1)):
        entity, following = mended[at : at + 2]
        if (entity["entity"], following["entity"]) == ("cuisine", "not_cuisine") and _are_joined(
            entity, following, text
        ):
            mended[at] = entity | {"entity": "not_cuisine"}
    return mended


def _are_joined(first: Entity, second: Entity, text: str) -> bool:
    between = folded_words(text[first["end"] : second["start"]])
    return bool(between) and all("joint" in cues_of(word) for word in between)


def _without_mere_kinds(entities: list[Entity], text: str) -> list[Entity]:
    """`Kahvaltı veren bir kafe` asks for breakfast, not for coffee as well; `pastane ya da kafe` asks for either."""
    cuisines = [entity for entity in entities if entity["entity"] == "cuisine"]
    if len(cuisines) < 2 or "eatery" not in cues_of(name_key(cuisines[-1]["value"])):
        return entities
    is_joined = _are_joined(cuisines[-2], cuisines[-1], text)
    return [entity for entity in entities if is_joined or entity is not cuisines[-1]]
