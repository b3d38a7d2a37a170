"""Which draft a message is about: the open one, or one that it starts."""

from sofra.dialogue.booking import cues
from sofra.dialogue.booking.draft import Draft, Purpose
from sofra.dialogue.booking.pointing import points_elsewhere, speaks_of_other_values
from sofra.dialogue.turn import Turn

_PURPOSES: dict[str, Purpose] = {"book": "make", "change_booking": "change", "cancel_booking": "cancel"}


def draft_meant(turn: Turn, draft: Draft | None) -> Draft | None:
    purpose = _purpose(turn)
    if draft is None:
        return _started(turn, purpose) if purpose else _implied(turn)
    if draft.purpose == "cancel" and purpose in (None, "cancel") and speaks_of_other_values(turn, draft):
        is_change = purpose is None and turn.request.visit_said and cues.CHOOSES(turn.text)  # `Dokuza alalım.`
        return draft.but(purpose="change", id=Draft.new("change").id) if is_change else Draft.new("cancel")
    if purpose is None:
        code = turn.request.details and turn.request.details.code
        return (
            _started(turn, "change")
            if draft.purpose == "change" and draft.code and code not in (None, draft.code)
            else draft
        )
    if _starts_another(turn, draft, purpose):
        if draft.purpose == "make" != purpose and draft.venue_id:
            turn.say("draft_dropped")
        return _started(turn, purpose)
    if "make" in (draft.purpose, purpose) or draft.purpose == purpose:
        return draft
    return draft.but(purpose=purpose, id=Draft.new(purpose).id, offers=())  # `İptal etme, cumaya al.`


def start_if_chosen(turn: Turn) -> None:
    """After a search for a free table, `ikincisi olsun` goes on to book it."""
    memory = turn.memory
    is_chosen = cues.CHOOSES(turn.text) and not (cues.QUESTION(turn.text) or turn.is_payload or memory.awaiting)
    if is_chosen and memory.search.filters.table and memory.focus and not memory.draft:
        turn.remember(draft=_started(turn, "make").but(venue_id=memory.focus))


def _purpose(turn: Turn) -> Purpose | None:
    """A message that speaks of a booking which exists changes it, however much it sounds like making one."""
    speaks_of_one = turn.intent in ("book", "inform") and cues.EXISTING(turn.text) and not cues.ANOTHER(turn.text)
    if speaks_of_one and not (turn.is_payload or turn.memory.draft) and turn.bookings.upcoming(turn.sender, turn.now):
        return "change"
    return _PURPOSES.get(turn.intent)


def _starts_another(turn: Turn, draft: Draft, purpose: Purpose) -> bool:
    if turn.is_payload:
        return not (purpose == draft.purpose == "make") or bool(turn.request.mentions)
    if purpose != "make":
        return not draft.lacks_booking and points_elsewhere(turn, draft, by_new_values=purpose == "cancel")
    if draft.purpose == "change":
        return cues.ANOTHER(turn.text) or points_elsewhere(turn, draft)
    return draft.purpose != "make"


def _implied(turn: Turn) -> Draft | None:
    """Details with no verb: a code looks for its booking, and others correct the one just spoken of, or start one."""
    request, memory = turn.request, turn.memory
    if request.details and request.details.code:
        return _started(turn, "show")
    spoken_of = turn.bookings.held(turn.sender, memory.bookings[0]) if len(memory.bookings) == 1 else None
    if spoken_of and spoken_of.is_upcoming(turn.now) and not request.mentions:
        return Draft.new("change").about(spoken_of)
    if request.visit_said or request.mentions or request.wants_table or (turn.is_payload and request.details):
        return _started(turn, "make")
    turn.say("not_understood")
    return None


def _started(turn: Turn, purpose: Purpose) -> Draft:
    """A new booking begins with the name and phone of the last one, and whatever a search has said of the visit."""
    draft = Draft.new(purpose)
    turn.remember(requested_slot=None)
    if purpose != "make":
        return draft
    last = turn.bookings.latest(turn.sender)
    draft = draft.but(name=last.name, phone=last.phone) if last else draft
    return draft.but(visit=turn.memory.visit) if turn.memory.visit else draft
