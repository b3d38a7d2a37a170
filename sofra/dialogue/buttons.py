"""Buttons. What they send is checked by `sofra.dialogue.payloads`."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypedDict

import msgspec

TITLES = {
    "affirm": "Evet",
    "deny": "Hayır",
    "search": "Yer ara",
    "more": "Başka",
    "pick": "Birini öner",
    "ask_venue": "Mekân bilgisi",
    "compare": "Karşılaştır",
    "start_over": "Baştan başla",
    "book": "Masa ayırt",
    "change_booking": "Rezervasyonu değiştir",
    "cancel_booking": "Rezervasyonu iptal et",
    "list_bookings": "Rezervasyonlarım",
    "help": "Yardım",
}


class Button(TypedDict):
    title: str
    payload: str


def payload(intent: str, arguments: object) -> str:
    return f"/{intent}" + msgspec.json.encode(arguments).decode().removesuffix("{}")


def for_intent(intent: str) -> Button:
    return Button(title=TITLES[intent], payload=f"/{intent}")


def for_place(place: str) -> Button:
    return Button(title=place, payload=payload("search", {"place": place}))


def for_venue(title: str, venue_id: str) -> Button:
    return Button(title=title, payload=payload("ask_venue", {"venue_id": venue_id}))


def for_draft(title: str, **values: str) -> Button:
    return Button(title=title, payload=payload("inform", values))


def for_times(starts: Iterable[datetime]) -> list[Button]:
    return [for_draft(f"{start:%H:%M}", date=f"{start:%Y-%m-%d}", time=f"{start:%H:%M}") for start in sorted(starts)]


YES_OR_NO = [for_intent("affirm"), for_intent("deny")]
