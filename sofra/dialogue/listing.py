"""Runs a search and says what it found."""

from sofra.catalogue.filters import Filters
from sofra.catalogue.search import MOST_LISTED, Found
from sofra.catalogue.venue import Venue
from sofra.dialogue import buttons
from sofra.dialogue.memory import Pending, Search
from sofra.dialogue.mentions import labels
from sofra.dialogue.relaxing import nearest_relaxation
from sofra.dialogue.turn import Turn
from sofra.dialogue.wording import filter_slots

MOST_NAMED = 3


def present(turn: Turn, filters: Filters) -> None:
    """Run a search, say what it found, and offer what a small change would add."""
    if isinstance(filters.near, str) and turn.catalogue.venue(filters.near) is None:
        filters = filters.without("distance")  # That venue has left the catalogue; the reply no longer names it.
    found = turn.search(filters)
    _list(turn, Search(filters, found.total), found.venues, found.total)
    names, slots = labels(turn, found.venues[:MOST_NAMED]), filter_slots(turn.catalogue, filters)
    if isinstance(filters.near, str):
        turn.name(*turn.catalogue.among([filters.near]))
    if filters.left_out:
        turn.say("inform_more" if names else "no_more", other_names=names)
    elif not names:
        turn.say("inform_not", **slots)
    elif found.total == 1:
        turn.say("inform_only", name=names[0], **slots)
    else:
        number = {"total" if found.total > len(names) else "count": found.total}
        turn.say("inform_all", other_names=names, **number, **slots)
    if found.left_out:
        _offer_left_out(turn, filters, found)
    elif not found.total:
        _offer_relaxation(turn, filters)


def present_more(turn: Turn) -> None:
    filters, heard = turn.memory.search.filters, turn.memory.search.heard
    found = turn.search(filters, limit=heard + MOST_LISTED)
    if unheard := found.venues[heard:]:
        # The list is turned so that "ilki" is the first venue just named.
        _list(turn, Search(filters, found.total, heard), (unheard + found.venues[:heard])[:MOST_LISTED], len(unheard))
        turn.say("inform_more", other_names=labels(turn, unheard[:MOST_NAMED]))
    else:
        turn.say("no_more")
        _offer_left_out(turn, filters, found)


def _list(turn: Turn, before: Search, venues: list[Venue], unheard: int) -> None:
    named = venues[: min(MOST_NAMED, unheard)]
    turn.remember(
        search=Search(before.filters, before.total, before.heard + len(named), len(named)),
        results=tuple(venue.id for venue in venues),
        compared=(),
        bookings=(),
        focus=named[0].id if len(named) == 1 else None,
    )
    turn.buttons = [buttons.for_venue(title, venue.id) for title, venue in zip(labels(turn, named), named, strict=True)]
    if unheard > len(named):
        turn.buttons.append(buttons.for_intent("more"))


def _offer_left_out(turn: Turn, filters: Filters, found: Found) -> None:
    if found.left_out:
        turn.say("offer_unknown", count=found.left_out, attribute=list(found.unknown))
        _await_yes(turn, filters.but(left_out=True))


def _offer_relaxation(turn: Turn, filters: Filters) -> None:
    if relaxation := nearest_relaxation(turn, filters):
        if relaxation.dropped:
            turn.say("offer_without", count=relaxation.total, attribute=list(relaxation.dropped))
        else:
            turn.say("offer_region", count=relaxation.total, region=relaxation.filters.places)
        _await_yes(turn, relaxation.filters)


def _await_yes(turn: Turn, offer: Filters) -> None:
    turn.expect("offer", Pending(offer=offer), buttons.YES_OR_NO + turn.buttons)
