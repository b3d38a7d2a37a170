"""Settles which booking a draft is about, lists them, and brings one back on a new device."""

from sofra.booking.booking import Booking
from sofra.booking.refusal import Reason, Refused
from sofra.dialogue.booking import cues
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.booking.pointing import bookings_meant, gives_new_values, less_what_pointed
from sofra.dialogue.booking.speech import say_booking
from sofra.dialogue.turn import Turn
from sofra.turkish.details import Details

MOST_SPOKEN = 10


def list_bookings(turn: Turn) -> None:
    if turn.request.details and turn.request.details.code and turn.memory.draft is None:
        turn.remember(draft=with_booking(turn, Draft.new("show")))
        return
    if turn.request.details and turn.request.details.code and turn.request.details.phone:
        _recovered(turn, turn.request.details)
    _list(turn)


def with_booking(turn: Turn, draft: Draft) -> Draft | None:
    """The draft, filled from the booking that it is about if that is clear by now. None if there is no more to do."""
    if draft.code:
        return draft
    mine = turn.bookings.upcoming(turn.sender, turn.now)
    said, earlier = turn.request.details or Details(), (draft.waiting and draft.waiting.details) or Details()
    claim = Details(code=said.code or earlier.code, phone=said.phone or earlier.phone)
    if claim.code and claim.code not in {booking.code for booking in mine}:
        if not claim.phone:
            return draft.but(waiting=(draft.waiting or turn.request).with_details(code=claim.code), options=())
        if not (found := _recovered(turn, claim)):
            return None
        mine = [found]
    if draft.purpose == "show" or not mine:
        _list(turn)
        return None
    is_answer = bool(draft.options)
    among = [booking for booking in mine if booking.code in draft.options] or mine
    fitting = bookings_meant(turn, draft, among) or (bookings_meant(turn, draft, mine) if is_answer else [])
    if draft.purpose == "cancel" and len(fitting) > 1 and cues.ALL_OF_THEM(turn.text):
        return draft.but(following=tuple(booking.code for booking in fitting[1:])).about(fitting[0])
    if len(fitting) != 1:
        return draft.but(
            options=tuple(booking.code for booking in fitting or among), waiting=draft.waiting or turn.request
        )
    turn.request = less_what_pointed(
        turn.request if gives_new_values(turn) else draft.waiting or turn.request, fitting[0]
    )
    turn.remember(focus=fitting[0].venue_id, requested_slot=None)
    return draft.about(fitting[0])


def _list(turn: Turn) -> None:
    mine = turn.bookings.upcoming(turn.sender, turn.now)
    for booking in mine[:MOST_SPOKEN]:
        say_booking(turn, "inform_booking", booking)
    if not mine:
        turn.say("no_bookings")
        turn.say("hint_code")
    turn.remember(bookings=tuple(booking.code for booking in mine))
    if len(mine) == 1 and turn.memory.draft is None:
        turn.remember(focus=mine[0].venue_id)


def _recovered(turn: Turn, claim: Details) -> Booking | None:
    try:
        booking = turn.desk.recover(claim.code or "", claim.phone or "", turn.sender, turn.now)
    except Refused as refusal:
        turn.say("too_many_tries" if refusal.reason is Reason.THROTTLED else "booking_not_found")
        return None
    turn.say("booking_found")
    return booking
