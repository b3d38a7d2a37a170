"""Tells what has happened to the diner's bookings. Every step starts here, so nothing that was done goes untold."""

from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.booking.speech import say_booking
from sofra.dialogue.turn import Turn


def tell_news(turn: Turn) -> None:
    notices = sorted(turn.bookings.notices(turn.sender), key=lambda notice: notice.kind.startswith("cancelled"))
    for notice in notices:
        if notice.id in turn.memory.told:
            continue
        draft, booking = turn.memory.draft, notice.booking
        say_booking(turn, notice.kind, booking)
        turn.remember(ended=booking.code, bookings=(booking.code,))
        if draft and (draft.id == notice.id or draft.code == booking.code):
            turn.close_draft()
            _go_on_cancelling(turn, draft.following)
        if notice.kind == "booked":
            search = turn.memory.search
            turn.remember(visit=None, search=search.but(filters=search.filters.without("table")))
    turn.remember(told=tuple(notice.id for notice in notices))


def _go_on_cancelling(turn: Turn, codes: tuple[str, ...]) -> None:
    left = (
        [booking for booking in turn.bookings.upcoming(turn.sender, turn.now) if booking.code in codes] if codes else []
    )
    if left:
        turn.remember(draft=Draft.new("cancel").about(left[0]).but(following=tuple(other.code for other in left[1:])))
