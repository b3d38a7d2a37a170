"""Settles which venue a draft is for."""

from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import NO_FILTERS
from sofra.catalogue.search import search
from sofra.catalogue.venue import Venue
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.choosing import leader, the_one_that_fits
from sofra.dialogue.mentions import MOST_CANDIDATES, MOST_OPTIONS, candidates_for, chosen_among, in_places
from sofra.dialogue.refining import refined
from sofra.dialogue.request import THERE, Mention, Request
from sofra.dialogue.searching import find
from sofra.dialogue.turn import Turn


def placed(turn: Turn, draft: Draft) -> Draft:
    venues = _venues_meant(turn, draft)
    if venues is None:
        return draft
    if len(venues) == 1:
        turn.remember(focus=venues[0].id)
        return draft.but(venue_id=venues[0].id, options=())
    return draft.but(venue_id=None, options=tuple(venue.id for venue in venues[:MOST_CANDIDATES]))


def _venues_meant(turn: Turn, draft: Draft) -> list[Venue] | None:
    """None where the message leaves the venue as it is."""
    request, memory, catalogue = turn.request, turn.memory, turn.catalogue
    if draft.options and (chosen := chosen_among(turn, draft.options, draft.options[:MOST_OPTIONS])):
        return chosen
    named = [mention for mention in request.mentions if mention != THERE and not mention.is_plural]
    if named and not request.by_landmark:
        return _named(turn, draft, named)
    at_hand = catalogue.among([draft.venue_id or memory.focus or ""])
    if _asks_for_a_kind(turn, draft, at_hand):
        return _of_that_kind(turn, draft)
    if THERE in request.mentions or (turn.intent == "affirm" and not draft.venue_id):
        return candidates_for(turn, THERE) if memory.focus or not draft.venue_id else None
    is_new = memory.draft is None or memory.draft.id != draft.id
    return at_hand if is_new and not draft.venue_id else None


def _named(turn: Turn, draft: Draft, mentions: list[Mention]) -> list[Venue] | None:
    """Of two names the later counts, unless it is the draft's own: `Ilgaz yerine Köz`, `Köz olsun, Ilgaz kalsın`."""
    found = [venues for mention in mentions if (venues := candidates_for(turn, mention))]
    if not found and mentions[-1].said:
        turn.say("unknown_venue", name=mentions[-1].said)
    others = [venues for venues in found if draft.venue_id not in {venue.id for venue in venues}]
    if others:
        return others[-1]
    return found[-1] if found and turn.request.places else None


def _asks_for_a_kind(turn: Turn, draft: Draft, at_hand: list[Venue]) -> bool:
    request = turn.request
    if (THERE in request.mentions and not request.by_landmark) or (draft.venue_id and turn.intent == "search"):
        return False
    if not at_hand:
        moves_the_table = request.visit_said and turn.memory.search.filters.table
        return bool(request.has_conditions or request.sort or request.by_landmark or moves_the_table)
    # Beside a venue, `bahçede` is a wish and `kahvaltıya` a time of day.
    cuisines = () if draft.visit.daypart == "morning" else request.cuisines
    wanted = refined(NO_FILTERS, Request(cuisines=cuisines, prices=request.prices, any_will_do=request.any_will_do))
    fits = search(Catalogue(in_places(at_hand, request.places)), wanted, turn.now).total
    return not fits or request.near_me or request.by_landmark or bool(request.sort and len(turn.memory.named) > 1)


def _of_that_kind(turn: Turn, draft: Draft) -> list[Venue]:
    """The one of those just named that fits, or else whatever a search finds."""
    request, named = turn.request, turn.catalogue.among(turn.memory.named)
    if len(named) > 1 and not (request.cuisines or request.by_landmark or request.near_me):
        fitting = the_one_that_fits(turn) if request.has_conditions else None
        if fitting := fitting or (leader(turn, named, request.sort) if request.sort and not request.places else None):
            return [fitting]
    turn.remember(visit=draft.visit)
    turn.request = request.but(details=None, wants_table=draft.visit.table.is_given)
    find(turn)
    return turn.catalogue.among(turn.memory.named) if turn.memory.search.total == 1 else []
