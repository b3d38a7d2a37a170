"""Whether a message says yes to the read-back, or gives the draft up."""

from sofra.dialogue.booking import cues
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.booking.guest import guest_name
from sofra.dialogue.booking.pointing import points_elsewhere, speaks_of_other_values
from sofra.dialogue.turn import Turn

_NO_YES = ("deny", "give_up", "start_over", "search", "ask_venue", "pick", "compare", "more", "list_bookings")


def is_yes(turn: Turn, draft: Draft) -> bool:
    """A yes with any doubt in it is none: a second question costs less than a wrong booking."""
    if turn.is_payload:
        return turn.intent == "affirm"
    if cues.DOUBT(cues.NO_OBJECTION.removed_from(turn.text)) or cues.GIVES_UP(turn.text):
        return False
    if draft.purpose == "cancel":
        if cues.QUESTION(turn.text) or speaks_of_other_values(turn, draft):
            return False
        if turn.intent == "cancel_booking":  # Any other word might point at another booking.
            return cues.CANCEL_IT.is_all_of(turn.text) or cues.YES.opens(turn.text)
    is_plain = draft.purpose == "cancel" or len(turn.text.split()) <= 2
    if turn.intent == "affirm" or (is_plain and cues.EVET.opens(turn.text) and not cues.QUESTION(turn.text)):
        return True  # `Evet tatlım` is no search for dessert, and `evet, başka sefere` no change of mind.
    if turn.request.topics or cues.QUESTION(turn.text) or cues.ANOTHER(turn.text):
        return False
    if (draft.purpose, turn.intent) == ("make", "book") and not _says_more(turn):
        return True  # `Ayırt.`
    if draft.purpose == "change" and cues.DO_IT.is_all_of(turn.text):
        return True
    is_other = turn.intent in _NO_YES and (turn.request.has_conditions or turn.confidence > 0.8)
    return cues.YES(turn.text) and not (is_other or cues.WRONG(turn.text))


def _says_more(turn: Turn) -> bool:
    request = turn.request
    return bool(request.details or request.mentions or request.has_conditions or cues.WRONG(turn.text))


def gives_up(turn: Turn, draft: Draft) -> bool:
    asked, request = turn.memory.requested_slot, turn.request
    if (asked == "booking" and (request.mentions or request.details)) or (
        asked == "confirmation" and is_yes(turn, draft)
    ):
        return False
    if asked == "name" and turn.intent in ("give_up", "deny") and guest_name(turn):
        return False
    if turn.intent == "give_up" or (
        cues.GIVES_UP(turn.text) and turn.intent not in ("cancel_booking", "change_booking")
    ):
        # `Vazgeçtim, Köz olsun` and `sekizi boş ver, dokuz olsun` give up only a value.
        when = request.details and request.details.when
        wants_other = any(mention.names for mention in request.mentions) or request.has_conditions or request.topics
        has_value = (when and when.time is not None) or (request.visit_said and cues.CHOOSES(turn.text))
        return draft.purpose == "cancel" or not (wants_other or has_value or cues.NO_NOTE(turn.text))
    if turn.intent == "deny" and not request.details:
        return asked in ("change", "booking") or (draft.purpose == "cancel" and asked == "confirmation")
    if turn.intent != "cancel_booking" or turn.is_payload or cues.NO_NOTE(turn.text):
        return False
    if draft.purpose == "cancel":
        return cues.GIVES_UP(turn.text) and cues.DOUBT(turn.text)
    if draft.purpose == "change":  # Otherwise it is the booking that is to be cancelled, after a read-back.
        return cues.THE_CHANGE(turn.text) or cues.JUST_CANCEL.is_all_of(turn.text)
    return not points_elsewhere(turn, draft)
