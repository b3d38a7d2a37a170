"""What one message asks for, read from the entities that the NLU found in it."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec

from sofra.turkish.letters import fold

_OR = re.compile(r"\b(ya ?da|yada|veya(hut)?|yahut|ya|m[iu]|olmazsa|olmadi|yoksa|olur|olabilir)\b|/")


class Mention(msgspec.Struct, frozen=True, omit_defaults=True):
    """A venue as the diner spoke of it: by name, or by its place in the conversation."""

    said: str = ""
    names: tuple[str, ...] = ()  # The catalogue's names that fit what was said.
    reference: str | None = None  # `1` to `5`, `last`, `focus`, `first_two` or `all`.
    ids: tuple[str, ...] = ()  # The candidates, once they are known.


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    places: tuple[str, ...] = ()
    cuisines: tuple[str, ...] = ()
    any_will_do: bool = False  # The cuisines were joined by "or".
    not_cuisines: tuple[str, ...] = ()
    prices: tuple[str, ...] = ()
    ratings: tuple[str, ...] = ()
    min_rating: float | None = None
    features: tuple[str, ...] = ()
    open_now: bool = False
    near_me: bool = False
    sort: str | None = None
    adds: bool = False  # "... de olur": the values join those in force instead of replacing them.
    dropped: tuple[str, ...] = ()
    wishes: tuple[str, ...] = ()  # Conditions that the catalogue knows nothing of.
    mentions: tuple[Mention, ...] = ()
    topics: tuple[str, ...] = ()

    def but(self, **changes: object) -> "Request":
        return msgspec.structs.replace(self, **changes)

    def completing(self, earlier: "Request") -> "Request":
        """This request, with whatever it leaves unsaid taken from the one that it continues."""
        return earlier.but(**{name: value for name, value in msgspec.structs.asdict(self).items() if value})

    @property
    def has_conditions(self) -> bool:
        return self.but(sort=None, adds=False, wishes=(), mentions=(), topics=()) != Request()


def read_request(text: str, entities: Sequence[Mapping[str, Any]]) -> Request:
    def values(kind: str) -> tuple:
        return tuple(dict.fromkeys(entity["value"] for entity in entities if entity["entity"] == kind))

    cuisines = [entity for entity in entities if entity["entity"] == "cuisine"]
    joints = (text[before["end"] : after["start"]] for before, after in pairwise(cuisines))
    return Request(
        places=values("place"),
        cuisines=values("cuisine"),
        any_will_do=any(_OR.search(fold(joint)) for joint in joints),
        not_cuisines=values("not_cuisine"),
        prices=values("price"),
        ratings=values("rating"),
        min_rating=min(values("min_rating"), default=None),
        features=values("feature"),
        open_now=bool(values("open_now")),
        near_me=bool(values("near_me")),
        sort=next(iter(values("sort")), None),
        adds=bool(values("also")),
        dropped=tuple("hours" if value == "open_now" else value for value in values("drop")),
        wishes=values("wish"),
        mentions=tuple(dict.fromkeys(filter(None, map(_mention, entities)))),
        topics=values("topic"),
    )


def _mention(entity: Mapping[str, Any]) -> Mention | None:
    match entity["entity"]:
        case "venue":
            return Mention(said=entity["value"], names=tuple(entity.get("names", ())))
        case "reference":
            return Mention(reference=entity["value"])
        case "venue_id":
            return Mention(said=entity["value"], ids=(entity["value"],))
    return None
