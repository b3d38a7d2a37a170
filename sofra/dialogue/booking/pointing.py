"""Which of their bookings the diner's words point at."""

import msgspec

from sofra.booking.booking import Booking
from sofra.booking.schedule import service_day
from sofra.dialogue.booking import cues
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.mentions import counted, in_places
from sofra.dialogue.request import THERE, Mention, Request
from sofra.dialogue.turn import Turn
from sofra.turkish.bases import bases
from sofra.turkish.details import Details
from sofra.turkish.letters import folded_words
from sofra.turkish.when import When


def points_elsewhere(turn: Turn, draft: Draft, by_new_values: bool = True) -> bool:
    """Whether the message speaks of a booking of the diner's that the draft is not about."""
    details, mentions = turn.request.details or Details(), turn.request.mentions
    if details.code:
        return details.code != draft.code
    when = details.former if details.former != When() or not by_new_values else details.when
    others = [booking for booking in turn.bookings.upcoming(turn.sender, turn.now) if booking.code != draft.code]
    if when.date and when.date != draft.visit.date:
        return any(_is_at(booking, when) for booking in others)
    others = [booking for booking in others if booking.venue_id != draft.venue_id]
    return any(booking.venue_name in mention.names for booking in others for mention in mentions) or (
        bool(draft.code and others) and by_new_values and cues.THE_OTHER(turn.text)
    )


def speaks_of_other_values(turn: Turn, draft: Draft) -> bool:
    """Whether a reply to a cancellation's read-back names any day, hour, party or venue but the booking's own."""
    details, booking = turn.request.details or Details(), turn.bookings.held(turn.sender, draft.code or "")
    if booking is None:
        return False
    is_then = _is_at(booking, details.when) and _is_at(booking, details.former) and not details.when.shift_minutes
    is_there = all(one == THERE or one.fits(booking.venue_id, booking.venue_name) for one in turn.request.mentions)
    is_party = details.party_size in (None, booking.party_size) and not details.party_change
    is_several = cues.THE_OTHER(turn.text) or (cues.ALL_OF_THEM(turn.text) and not draft.following)
    return not (is_then and is_there and is_party and details.code in (None, booking.code)) or is_several


def gives_new_values(turn: Turn) -> bool:
    """Asked which, `Köz'dekini yediye alalım` says what to change as well."""
    return turn.request.visit_said and bool(turn.request.mentions) and cues.CHOOSES(turn.text)


def bookings_meant(turn: Turn, draft: Draft, bookings: list[Booking]) -> list[Booking]:
    """In a request to change one, a day or a venue that fits none of them is the new value."""
    request, details = turn.request, turn.request.details or Details()
    if details.code:
        return [booking for booking in bookings if booking.code == details.code]
    is_pointing = draft.purpose == "cancel" or (bool(draft.options) and not gives_new_values(turn))
    bookings = [booking for booking in bookings if _is_at(booking, details.former)] or bookings * (not is_pointing)
    narrowings = [[booking for booking in bookings if _is_at(booking, details.when, by_time=is_pointing)]]
    narrowings += [_mentioned(turn, draft, mention, bookings) for mention in request.mentions[:1]]
    if not request.mentions:  # The NLU need not know a name for the diner to choose by it.
        said = {base for word in folded_words(request.rest) for base in bases(word) if len(base) > 3}
        narrowings.append([booking for booking in bookings if said & set(folded_words(booking.venue_name))] or bookings)
    if request.places:
        there = in_places(turn.catalogue.among(booking.venue_id for booking in bookings), request.places)
        narrowings.append(
            [booking for booking in bookings if booking.venue_id in {venue.id for venue in there}] or bookings
        )
    if is_pointing and details.party_size:
        narrowings.append([booking for booking in bookings if booking.party_size == details.party_size] or bookings)
    for narrowed in reversed(narrowings):
        bookings = [booking for booking in bookings if booking in narrowed] or bookings * (not is_pointing)
    return bookings


def _mentioned(turn: Turn, draft: Draft, mention: Mention, bookings: list[Booking]) -> list[Booking]:
    if mention.is_plural:
        return bookings
    if mention.reference == "focus":
        return [booking for booking in bookings if booking.venue_id == turn.memory.focus] or bookings
    if mention.reference:
        listed = turn.memory.bookings if len(turn.memory.bookings) > 1 else tuple(booking.code for booking in bookings)
        codes = counted(mention.reference, draft.options or listed, draft.options or listed)
        return [booking for booking in bookings if booking.code in codes]
    return [booking for booking in bookings if mention.fits(booking.venue_id, booking.venue_name)]


def _is_at(booking: Booking, when: When, by_time: bool = True) -> bool:
    """A bare weekday is that day in any week, and a bare hour is in either half of the day."""
    start, days = booking.starts_at, (booking.starts_at.date(), service_day(booking.starts_at))
    on_day = when.date is None or any(
        (day - when.date).days % 7 == 0 if when.by_weekday else day == when.date for day in days
    )
    if when.time is None or not by_time:
        return on_day
    hours_apart = (start.hour - when.time.hour) % (12 if when.ambiguous_hour else 24)
    return on_day and (hours_apart, start.minute) == (0, when.time.minute)


def less_what_pointed(request: Request, booking: Booking) -> Request:
    """What is left is the change that the diner wants."""
    mentions = [one for one in request.mentions if (one.said and not one.fits(booking.venue_id, booking.venue_name))]
    request = request.but(mentions=tuple(mentions), places=request.places * bool(mentions), cuisines=())
    if request.details and request.details.when.date and _is_at(booking, request.details.when, by_time=False):
        when = request.details.when
        if when.time is not None or request.details.party_size or not when.shift_minutes:
            return request.with_details(when=msgspec.structs.replace(when, date=None, by_weekday=False))
    return request
