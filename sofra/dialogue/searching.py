"""The steps that search: a new or refined search, a fresh start, further results, and an accepted offer."""

from sofra.catalogue.filters import Filters
from sofra.dialogue.listing import present, present_more
from sofra.dialogue.locating import located
from sofra.dialogue.memory import Search
from sofra.dialogue.mentions import resume
from sofra.dialogue.refining import refined
from sofra.dialogue.turn import Turn


def find(turn: Turn) -> None:
    resume(turn)
    request = turn.request
    turn.say_unknown_wishes()
    if request.wishes and not (request.has_conditions or request.mentions or request.sort):
        return
    if (filters := _filters_wanted(turn)) is not None:
        present(turn, filters)


def start_over(turn: Turn) -> None:
    turn.remember(search=Search(), results=(), compared=(), focus=None)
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
    return located(turn, refined(turn.memory.search.filters, turn.request, focus.price if focus else None))
