"""The `custom` message: the state that an app draws after a turn."""

from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from sofra.catalogue.catalogue import Catalogue
from sofra.dialogue.memory import Memory
from sofra.storage.bookings import BookingStore

LISTING_ACTS = frozenset({"inform_only", "inform_all", "inform_not", "inform_more"})
ENDING_ACTS = frozenset({"booked", "changed", "cancelled", "cancelled_by_venue"})
ASKED_BY = {
    "ask_search": ["place", "cuisine"],
    "ask_place": ["place"],
    "ask_venue": ["venue"],
    "ask_venues": ["venue"],
    "ask_change": ["date", "time", "party_size", "name", "phone"],
}


def app_state(
    catalogue: Catalogue, bookings: BookingStore, sender: str, memory: Memory, acts: list[str], now: datetime
) -> dict[str, Any]:
    state: dict[str, Any] = {"acts": acts, "filters": memory.search.filters}
    if LISTING_ACTS.intersection(acts):
        state |= {"total": memory.search.total, "venues": catalogue.among(memory.results)}
    if memory.focus and catalogue.venue(memory.focus):
        state["focus"] = memory.focus
    if asking := _asking(memory, acts[-1]):
        state["asking"] = asking
    if not {"inform_booking", "no_bookings"}.isdisjoint(acts):
        state["bookings"] = [booking.shown() for booking in bookings.upcoming(sender, now)]
    if catalogue.is_demo:
        state["demo"] = True
    return state | _booking(catalogue, bookings, sender, memory, acts)


def _asking(memory: Memory, last_act: str) -> list[str] | None:
    if last_act in ASKED_BY:
        return ASKED_BY[last_act]
    if memory.requested_slot and not memory.awaiting:
        return [memory.requested_slot]
    return [memory.awaiting] if last_act == "ask_which" and memory.awaiting else None


def _booking(
    catalogue: Catalogue, bookings: BookingStore, sender: str, memory: Memory, acts: list[str]
) -> dict[str, Any]:
    draft = memory.draft
    if draft and draft.purpose != "cancel" and not draft.lacks_booking:
        return {"booking": draft.shown(catalogue.venue(draft.venue_id or ""))}
    code = (draft and draft.code) or (memory.ended if ENDING_ACTS.intersection(acts) else None)
    if code and (booking := bookings.held(sender, code)):
        calendar = f"/api/bookings/{code}/calendar.ics?{urlencode({'sender': sender})}"
        return {"booking": booking.shown(), "calendar": calendar}
    return {}
