"""Does what the diner has said yes to."""

from sofra.booking.refusal import Reason, Refused
from sofra.dialogue.booking.news import tell_news
from sofra.dialogue.turn import Turn

_FINAL = {Reason.TOO_MANY: "too_many_bookings", Reason.UNKNOWN: "booking_not_found"}


def submit(turn: Turn) -> None:
    """If the table has gone since the read-back, the draft stays open, and the form says why and offers another."""
    draft, is_confirmed = turn.memory.draft, turn.memory.confirmation
    turn.remember(confirmation=None)
    if draft is None or not is_confirmed:
        return
    order = draft.order(turn.catalogue.venue(draft.venue_id or ""))
    try:
        if draft.code and draft.purpose == "cancel":
            turn.desk.cancel(draft.code, turn.sender, draft.id, turn.now, draft.revision)
        elif draft.code and order:
            turn.desk.change(draft.code, order, turn.sender, draft.id, turn.now, draft.revision)
        elif order:
            turn.desk.make(order, turn.sender, draft.id, turn.now)
    except Refused as refusal:
        if refusal.reason in _FINAL:
            turn.say(_FINAL[refusal.reason])
            turn.close_draft()
    tell_news(turn)
