"""The steps that search: a new or refined search, a fresh start, further results, and an accepted offer."""

from datetime import time

from sofra.acts import PRICES, RATINGS
from sofra.booking.visit import Visit
from sofra.catalogue.filters import NO_FILTERS, Filters
from sofra.catalogue.spelling import respelled
from sofra.dialogue.listing import present, present_more
from sofra.dialogue.locating import located
from sofra.dialogue.memory import Search
from sofra.dialogue.mentions import resume
from sofra.dialogue.refining import refined
from sofra.dialogue.turn import Turn
from sofra.turkish.details import Details
from sofra.turkish.when import When


def find(turn: Turn) -> None:
    resume(turn)
    request = turn.request
    turn.say_unknown_wishes()
    if request.wishes and not (request.has_conditions or request.mentions or request.sort):
        return
    if (filters := _filters_wanted(turn)) is not None:
        present(turn, filters)


def set_filters(turn: Turn) -> None:
    """The whole search at once, as an app's menus give it."""
    filters = respelled(turn.catalogue, turn.request.filters or NO_FILTERS)
    levels = {"price": PRICES, "rating": RATINGS}
    chosen = {
        name: tuple(level for level in scale if level in getattr(filters, name)) for name, scale in levels.items()
    }
    filters = filters.but(**{name: () if chosen[name] == scale else chosen[name] for name, scale in levels.items()})
    if table := filters.table:
        when = When(table.date, time.fromisoformat(table.time) if table.time else None)
        turn.remember(visit=Visit().after(Details(when, party_size=table.party_size), turn.now))
    present(turn, filters.but(features=tuple(dict.fromkeys(filters.features))))


def start_over(turn: Turn) -> None:
    turn.give_up_draft()
    turn.remember(search=Search(), results=(), compared=(), focus=None, visit=None)
    if turn.request.has_conditions:
        find(turn)
    else:
        turn.say("search_reset")
        turn.say("ask_search")


def accept_offer(turn: Turn) -> None:
    if turn.pending.offer is None:
        turn.say("acknowledge")
    else:
        present(turn, turn.pending.offer)


def show_more(turn: Turn) -> None:
    filters, wanted = turn.memory.search.filters, _filters_wanted(turn)
    if wanted == filters.but(left_out=False):
        present_more(turn)
    elif wanted is not None:  # `Başka pideci var mı?` after kebap is a new search.
        present(turn, wanted)


def _filters_wanted(turn: Turn) -> Filters | None:
    """The search in force after the request; None once the turn has had to ask where to look."""
    focus = turn.catalogue.venue(turn.memory.focus or "")
    return located(
        turn, _with_table(turn, refined(turn.memory.search.filters, turn.request, focus.price if focus else None))
    )


def _with_table(turn: Turn, filters: Filters) -> Filters:
    """A day or a party that is said in passing is kept for the booking. Only a wish for a table narrows the search."""
    request, memory = turn.request, turn.memory
    if not (request.visit_said or request.wants_table):
        return filters
    visit = memory.visit or (memory.draft and memory.draft.visit) or Visit()
    visit = visit.after(request.details, turn.now) if request.details else visit
    turn.remember(visit=visit)
    is_wanted = request.wants_table or filters.table or (visit.start and visit.party_size)
    return filters.but(table=visit.table) if is_wanted else filters
