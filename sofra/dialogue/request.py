"""What one message asks for, read from the entities that the NLU found in it."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec

from sofra.catalogue.filters import Filters
from sofra.turkish.details import Details
from sofra.turkish.letters import fold, folded_words, name_key
from sofra.turkish.when import When
from sofra.value import Value

_OR = re.compile(r"\b(ya ?da|veya(hut)?|yahut|ya|m[iu]|olmazsa|olmadi|yoksa|olur|olabilir)\b|/")
_JOINED_ALSO = re.compile(r"[dt][ae] (olur|olabilir|uyar)\b")  # `Pizzada olur`: the clitic, typed as a suffix.
_CONDITIONS = (
    "places",
    "cuisines",
    "not_cuisines",
    "prices",
    "ratings",
    "features",
    "open_now",
    "near_me",
    "nearby",
    "dropped",
)
_ECHO_WORDS = frozenset({"ya", "peki"})
_OF_THAT_ONE = re.compile(r"[iu]n(ki(ni)?)?$")  # `İkincisinin?`, `ilkininkini de ver`.


class Mention(msgspec.Struct, frozen=True, omit_defaults=True):
    """A venue as the diner spoke of it: by name, or by its place in the conversation."""

    said: str = ""
    names: tuple[str, ...] = ()  # The catalogue's names that fit what was said.
    reference: str | None = None  # `1` to `5`, `last`, `focus`, `first_two` or `all`.
    ids: tuple[str, ...] = ()  # The candidates, once they are known.

    @property
    def is_plural(self) -> bool:
        return self.reference in ("first_two", "all")

    def fits(self, venue_id: str, name: str) -> bool:
        """Also for a venue that has left the catalogue."""
        return venue_id in self.ids or name in self.names or bool(self.said and name_key(self.said) in name_key(name))


THERE = Mention(reference="focus")


class Request(Value, frozen=True, omit_defaults=True):
    places: tuple[str, ...] = ()
    cuisines: tuple[str, ...] = ()
    any_will_do: bool = False  # The cuisines were joined by "or".
    not_cuisines: tuple[str, ...] = ()
    prices: tuple[str, ...] = ()
    ratings: tuple[str, ...] = ()
    any_level: bool = False  # The prices or the ratings were joined by "or".
    min_rating: float | None = None
    features: tuple[str, ...] = ()
    open_now: bool = False
    near_me: bool = False
    nearby: bool = False  # `Civarda`: near the diner, or near the venue in focus.
    sort: str | None = None
    adds: bool = False  # "... de olur": the values join those in force instead of replacing them.
    dropped: tuple[str, ...] = ()
    wishes: tuple[str, ...] = ()  # Conditions that the catalogue knows nothing of.
    mentions: tuple[Mention, ...] = ()
    topics: tuple[str, ...] = ()
    echoes: bool = False  # `Ya ikincisinin?`: the last question again, of another venue.
    by_landmark: bool = False  # A named venue is one to be near.
    filters: Filters | None = None  # A whole search, from an app's menus.
    wants_table: bool = False  # It asks where or when a table is free.
    details: Details | None = None
    rest: str = ""  # The message without its details.
    guest: str | None = None
    note: str | None = None

    def completing(self, earlier: "Request") -> "Request":
        """This request, with whatever it leaves unsaid taken from the one that it continues."""
        return earlier.but(**{name: value for name, value in msgspec.structs.asdict(self).items() if value})

    @property
    def has_conditions(self) -> bool:
        return any(getattr(self, name) for name in _CONDITIONS) or self.min_rating is not None

    @property
    def visit_said(self) -> bool:
        said = self.details or Details()
        return said.when != When() or said.party_size is not None or bool(said.party_change)

    def with_details(self, **changes: object) -> "Request":
        return self.but(details=msgspec.structs.replace(self.details or Details(), **changes))


def read_request(text: str, entities: Sequence[Mapping[str, Any]], details: Details) -> Request:
    def values(kind: str) -> tuple:
        return tuple(dict.fromkeys(entity["value"] for entity in entities if entity["entity"] == kind))

    def spans(kind: str) -> list[tuple[int, int]]:
        return [(entity["start"], entity["end"]) for entity in entities if entity["entity"] == kind]

    def joined_by_or(kind: str) -> bool:
        return any(_OR.search(fold(text[end:start])) for (_, end), (start, _) in pairwise(spans(kind)))

    def first(*kinds: str) -> Any:
        return next((entity["value"] for entity in entities if entity["entity"] in kinds), None)

    joined_also = any(_JOINED_ALSO.match(fold(text[max(end - 2, 0) :])) for _, end in spans("cuisine"))
    return Request(
        places=values("place"),
        cuisines=values("cuisine"),
        any_will_do=joined_by_or("cuisine"),
        not_cuisines=values("not_cuisine"),
        prices=values("price"),
        ratings=values("rating"),
        any_level=joined_by_or("price") or joined_by_or("rating"),
        min_rating=min(values("min_rating"), default=None),
        features=values("feature"),
        open_now=bool(values("open_now")),
        near_me="me" in values("near_me"),
        nearby="nearby" in values("near_me"),
        sort=first("sort"),
        adds=bool(values("also")) or joined_also,
        dropped=tuple("hours" if value == "open_now" else value for value in values("drop")),
        wishes=values("wish"),
        mentions=tuple(dict.fromkeys(filter(None, map(_mention, entities)))),
        topics=values("topic"),
        echoes=any(_echoes(text, start, end) for start, end in spans("venue") + spans("reference")),
        by_landmark=bool(values("proximity")),
        filters=msgspec.convert(first("filters"), Filters | None),
        wants_table=bool(values("table")),
        details=msgspec.structs.replace(details, spans=()) if details != Details() else None,
        rest="" if text.startswith("/") else without_details(text, details),
        guest=" ".join(values("guest")) or first("name"),
        note=", ".join(values("note")) if values("note") else None,
    )


def without_details(text: str, details: Details) -> str:
    """A comma stands in for each, so that the words around it stay apart."""
    for _, start, end in details.spans:
        text = text[:start] + ",".ljust(end - start) + text[end:]
    return text


def _echoes(text: str, start: int, end: int) -> bool:
    around = folded_words(f"{text[:start]} {text[end:]}")
    if _OF_THAT_ONE.search(fold(text[start:end])):
        return len(around) <= 2
    return bool(around) and _ECHO_WORDS.issuperset(around)


def _mention(entity: Mapping[str, Any]) -> Mention | None:
    match entity["entity"]:
        case "venue":
            return Mention(said=entity["value"], names=tuple(entity.get("names", ())))
        case "reference":
            return Mention(reference=entity["value"])
        case "venue_id":
            return Mention(said=entity["value"], ids=(entity["value"],))
    return None
