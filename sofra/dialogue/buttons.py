"""Buttons, and the payloads that a client may therefore send."""

import re
from typing import TypedDict

import msgspec

from sofra.errors import SofraError

LONGEST_VALUE = 500

TITLES = {
    "affirm": "Evet",
    "deny": "Hayır",
    "search": "Yer ara",
    "more": "Başka",
    "pick": "Birini öner",
    "ask_venue": "Mekân bilgisi",
    "compare": "Karşılaştır",
    "start_over": "Baştan başla",
    "book": "Rezervasyon",
    "help": "Yardım",
}
_ENTITY_OF = {"search": "place", "ask_venue": "venue_id"}
_PAYLOAD = re.compile(r"/(\w+)(\{.*)?", re.DOTALL)


class Button(TypedDict):
    title: str
    payload: str


def for_intent(intent: str) -> Button:
    return Button(title=TITLES[intent], payload=f"/{intent}")


def for_place(place: str) -> Button:
    return Button(title=place, payload=_payload("search", place))


def for_venue(title: str, venue_id: str) -> Button:
    return Button(title=title, payload=_payload("ask_venue", venue_id))


def guarded(message: str) -> str:
    """The message as Rasa may see it. Rasa would let `/intent{...}` set anything; only a button's payload may."""
    match = _PAYLOAD.fullmatch(message.strip())
    if match is None or match[1] not in TITLES:
        return re.sub(r"^[/\s]+", "", message) or "?"
    intent, arguments = match.groups()
    if arguments is None:
        return f"/{intent}"
    try:
        entities = msgspec.json.decode(arguments, type=dict[str, str])
    except msgspec.DecodeError as error:
        raise SofraError(f"the payload's arguments are not a JSON object of texts: {error}") from error
    entity = _ENTITY_OF.get(intent)
    value = entities.get(entity, "").strip() if entity else ""
    if len(entities) != 1 or not 0 < len(value) <= LONGEST_VALUE:
        raise SofraError(f"the payload /{intent} takes " + (f"one text, {entity!r}" if entity else "no arguments"))
    return _payload(intent, value)


def _payload(intent: str, value: str) -> str:
    return f"/{intent}" + msgspec.json.encode({_ENTITY_OF[intent]: value}).decode()
