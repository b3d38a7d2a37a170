"""The commands that a client may send as a message. Rasa would let `/intent{...}` set anything."""

import datetime as dt
import re
from typing import Annotated

import msgspec
from msgspec import Meta

from sofra.acts import FEATURES, MAX_ITEMS, PRICES, RATINGS, REASONS
from sofra.booking.booking import LONGEST_NAME, LONGEST_NOTE
from sofra.catalogue.filters import ClockTime, Filters
from sofra.dialogue.buttons import TITLES, payload
from sofra.errors import SofraError

_PAYLOAD = re.compile(r"/(\w+)(\{.*)?", re.DOTALL)
_ONE_LINE = r"\A[^\x00-\x1f\x7f-\x9f]*\Z"

Text = Annotated[str, Meta(max_length=500, pattern=rf"{_ONE_LINE}(?<=\S)")]


class _Arguments(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Place(_Arguments):
    place: Text | None = None


class _Venue(_Arguments):
    venue_id: Text | None = None


class _Venues(_Arguments):
    venue_id: Annotated[tuple[Text, ...], Meta(max_length=5)] = ()


class _Code(_Arguments):
    code: Annotated[str, Meta(pattern=r"\A *[A-Za-z0-9]{1,20} *\Z")] | None = None
    phone: Text | None = None


class _Values(_Code):
    venue_id: Text | None = None
    date: dt.date | None = None
    time: ClockTime | None = None
    party_size: Annotated[int, Meta(ge=0, le=10_000)] | None = None
    name: Annotated[str, Meta(max_length=LONGEST_NAME, pattern=rf"(?=.*\S){_ONE_LINE}")] | None = None
    note: Annotated[str, Meta(max_length=LONGEST_NOTE, pattern=r"\A[^\x00]*\Z")] | None = None


class _Search(_Arguments):
    filters: Filters

    def __post_init__(self) -> None:
        filters = self.filters
        given = {"price": PRICES, "rating": RATINGS, "features": FEATURES}
        for name, allowed in given.items():
            if not set(getattr(filters, name)) <= set(allowed):
                raise ValueError(f"`{name}` may hold only {', '.join(allowed)}")
        if filters.sort not in (None, *REASONS):
            raise ValueError(f"`sort` must be one of {', '.join(REASONS)}")
        if filters.min_rating is not None and (filters.rating or not 0 <= filters.min_rating <= 5):
            raise ValueError("`min_rating` must be from 0 to 5, and cannot be given with `rating`")
        for name in ("cuisines", "any_cuisine", "not_cuisines"):
            if len(values := getattr(filters, name)) > MAX_ITEMS // 2 or not all(map(str.strip, values)):
                raise ValueError(f"`{name}` takes up to {MAX_ITEMS // 2} names")
        if not all(map(str.strip, filters.places)):
            raise ValueError("`city`, `district` and `neighbourhood` cannot be blank")


_ARGUMENTS: dict[str, type[_Arguments]] = {
    **dict.fromkeys((*TITLES, "give_up"), _Arguments),
    **dict.fromkeys(("book", "inform", "change_booking"), _Values),
    **dict.fromkeys(("cancel_booking", "list_bookings"), _Code),
    "search": _Place,
    "set_filters": _Search,
    "ask_venue": _Venue,
    "compare": _Venues,
}


def guarded(message: str) -> str:
    """The message as Rasa may see it: a documented payload written anew, or else plain text."""
    match = _PAYLOAD.fullmatch(message.strip())
    if match is None or match[1] not in _ARGUMENTS:
        return re.sub(r"^[/\s]+", "", message) or "?"
    try:
        return payload(match[1], msgspec.json.decode(match[2] or "{}", type=_ARGUMENTS[match[1]]))
    except (msgspec.DecodeError, RecursionError) as error:
        raise SofraError(f"the payload /{match[1]} is not valid: {error}") from error
