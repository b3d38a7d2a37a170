"""The shapes of the replies that are made outside this package, for OpenAPI. Tests hold real replies to them."""

from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from sofra.booking.booking import Shown
from sofra.catalogue.filters import Filters
from sofra.catalogue.venue import Venue
from sofra.dialogue.buttons import Button


class Error(msgspec.Struct):
    error: str


class Health(msgspec.Struct):
    status: Literal["ok"]


class Session(msgspec.Struct):
    sender: str
    token: str


class State(msgspec.Struct):
    """What an app draws after a turn."""

    acts: Annotated[list[str], Meta(description="The types of the dialog acts spoken.")]
    filters: Filters
    total: int | UnsetType = UNSET
    venues: list[Venue] | UnsetType = UNSET
    focus: Annotated[str, Meta(description="The id of the venue being talked about.")] | UnsetType = UNSET
    asking: Annotated[list[str], Meta(description="What the turn's question asks for.")] | UnsetType = UNSET
    booking: Shown | UnsetType = UNSET
    calendar: Annotated[str, Meta(description="The path of the booking's calendar file.")] | UnsetType = UNSET
    bookings: list[Shown] | UnsetType = UNSET
    demo: bool | UnsetType = UNSET


class Reply(msgspec.Struct):
    """Each has `text`, but for the last of a turn, which has `custom`."""

    recipient_id: str
    text: str | UnsetType = UNSET
    buttons: list[Button] | UnsetType = UNSET
    custom: State | UnsetType = UNSET
