"""The `custom` message: the state that an app draws after a turn."""

from typing import Any

from sofra.catalogue.catalogue import Catalogue
from sofra.dialogue.memory import Memory

LISTING_ACTS = frozenset({"inform_only", "inform_all", "inform_not", "inform_more"})
ASKED_BY = {
    "ask_search": ["place", "cuisine"],
    "ask_place": ["place"],
    "ask_venue": ["venue"],
    "ask_venues": ["venue"],
}


def app_state(catalogue: Catalogue, sender: str, memory: Memory, acts: list[str]) -> dict[str, Any]:
    state: dict[str, Any] = {"acts": acts, "filters": memory.search.filters}
    if LISTING_ACTS.intersection(acts):
        state |= {"total": memory.search.total, "venues": catalogue.among(memory.results)}
    if memory.focus and catalogue.venue(memory.focus):
        state["focus"] = memory.focus
    if asking := [memory.awaiting] if acts[-1] == "ask_which" else ASKED_BY.get(acts[-1]):
        state["asking"] = asking
    if catalogue.is_demo:
        state["demo"] = True
    return state
