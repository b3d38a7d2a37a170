"""What the form does with a message: starts a draft, fills it, confirms it or gives it up."""

from sofra.dialogue.booking import cues
from sofra.dialogue.booking.asking import ask
from sofra.dialogue.booking.draft import Draft, Purpose
from sofra.dialogue.booking.filling import filled, offer_taken
from sofra.dialogue.booking.finding import points_elsewhere, with_booking
from sofra.dialogue.booking.guest import guest_name, is_a_wish
from sofra.dialogue.turn import Turn

_PURPOSES: dict[str, Purpose] = {"book": "make", "change_booking": "change", "cancel_booking": "cancel"}
REPLIES = ("affirm", "deny", "give_up", "nlu_fallback", "cancel_booking")
_OWN_INTENTS = (*_PURPOSES, *REPLIES)
_ANSWERING = {"offer": ("affirm", "deny"), "venue": ("ask_venue", "search", "pick", "inform"), "place": ("inform",)}


def concerns_draft(turn: Turn) -> bool:
    """Otherwise the message is an aside, for Core to answer with another action."""
    draft, request, asked = turn.memory.draft, turn.request, turn.memory.requested_slot
    if draft is None:
        return turn.intent in (*_OWN_INTENTS, "inform")
    if turn.intent in _ANSWERING.get(turn.awaited or "", ()) and not request.details:
        return False
    if turn.intent in _OWN_INTENTS or asked == "note" or (request.wants_table and turn.intent != "search"):
        return True
    if turn.is_payload:
        return turn.intent == "inform"
    if (asked == "name" and guest_name(turn)) or is_a_wish(turn) or offer_taken(turn, draft):
        return True
    if turn.intent == "inform":
        return bool(
            request.details or request.mentions or not (request.places or request.cuisines) or not draft.venue_id
        )
    if request.wants_table and any(mention.said for mention in request.mentions):
        return True
    if draft.lacks_booking and request.details and (request.details.code or request.details.phone):
        return True
    return _is_bare_answer(turn, draft)


def take(turn: Turn) -> None:
    before, asked = turn.memory.draft, turn.memory.requested_slot
    if before and _gives_up(turn, before):
        turn.give_up_draft()
        return
    draft = _draft_meant(turn, before)
    if draft and draft.purpose != "make":
        draft = with_booking(turn, draft)
    if draft and not draft.lacks_booking and draft.purpose != "cancel":
        draft = filled(turn, draft)
    if draft is None:
        turn.close_draft()
    elif asked == "confirmation" and draft == before and not turn.acts and _is_yes(turn, draft):
        turn.remember(draft=draft, confirmation=True, requested_slot=None)
    else:
        _go_on(turn, draft, is_unchanged=draft == before)


def resume(turn: Turn) -> None:
    """After an aside, ask again, unless the aside has left a question of its own."""
    draft = turn.memory.draft
    if draft is None or turn.awaited:
        turn.remember(awaiting=turn.awaited, pending=turn.pending, requested_slot=draft and "aside")
        return
    turn.remember(pending=turn.pending)
    if turn.intent == "pick" and draft.purpose == "make" and not draft.venue_id and not cues.QUESTION(turn.text):
        draft = draft.but(venue_id=turn.memory.focus)  # `En ucuzu olsun.`
    asked = turn.memory.requested_slot
    ask(turn, draft, asked if asked in ("change", "note") else None)


def start_if_chosen(turn: Turn) -> None:
    """After a search for a free table, `ikincisi olsun` goes on to book it."""
    memory = turn.memory
    is_chosen = cues.CHOOSES(turn.text) and not (cues.QUESTION(turn.text) or turn.is_payload or memory.awaiting)
    if is_chosen and memory.search.filters.table and memory.focus and not memory.draft:
        turn.remember(draft=_started(turn, "make").but(venue_id=memory.focus))


def _go_on(turn: Turn, draft: Draft, is_unchanged: bool) -> None:
    asked = turn.memory.requested_slot
    wanted = "note" if _wants_to_leave_a_note(turn) and asked != "note" else None
    if is_unchanged and not wanted and not turn.acts:
        objects = turn.intent in ("deny", "affirm", "change_booking") or cues.DOUBT(turn.text) or cues.WRONG(turn.text)
        if asked == "confirmation" and objects and draft.purpose != "cancel":
            wanted = "change"
        elif turn.intent == "nlu_fallback" or (
            turn.intent == "inform" and not (turn.request.details or turn.is_payload)
        ):
            turn.say("refuse_phone" if asked == "phone" and any(map(str.isdigit, turn.text)) else "not_understood")
    ask(turn, draft, wanted)


def _wants_to_leave_a_note(turn: Turn) -> bool:
    is_named = not turn.is_payload and cues.FIELDS["note"](turn.text) and not cues.NO_NOTE(turn.text)
    return is_named and not (turn.request.note or cues.NEEDS(turn.text) or cues.DOUBT(turn.text))


def _is_bare_answer(turn: Turn, draft: Draft) -> bool:
    """A detail, a venue or a choice on its own, whatever the NLU made of so few words."""
    request, asked = turn.request, turn.memory.requested_slot
    if request.topics or request.wishes or request.but(places=()).has_conditions or cues.QUESTION(request.rest):
        return False
    if request.details and len(request.rest.split()) <= 3 and not request.places:
        return True
    chooses = asked in ("venue", "booking") or cues.CHOOSES(turn.text)
    names_one = request.mentions or (request.places and draft.options)
    return bool(names_one and chooses and turn.intent in ("ask_venue", "search", "pick") and not request.nearby)


def _gives_up(turn: Turn, draft: Draft) -> bool:
    asked, request = turn.memory.requested_slot, turn.request
    if asked == "name" and turn.intent in ("give_up", "deny") and guest_name(turn):
        return False
    if turn.intent == "give_up":
        return (
            not (request.visit_said or any(mention.names for mention in request.mentions)) or draft.purpose == "cancel"
        )
    if turn.intent == "deny" and not request.details:
        return asked in ("change", "booking") or (draft.purpose == "cancel" and asked == "confirmation")
    if turn.intent != "cancel_booking" or turn.is_payload or draft.purpose not in ("make", "change"):
        return False
    return cues.THE_CHANGE(turn.text) if draft.purpose == "change" else not points_elsewhere(turn, draft)


def _draft_meant(turn: Turn, draft: Draft | None) -> Draft | None:
    """The open draft, unless the message starts another."""
    purpose, request = _PURPOSES.get(turn.intent), turn.request
    if draft is None:
        return _started(turn, purpose) if purpose else _implied(turn)
    if purpose is None:
        corrects = draft.purpose == "cancel" and draft.code and turn.intent == "inform"
        return Draft.new("cancel") if corrects and points_elsewhere(turn, draft) else draft
    if turn.is_payload:
        return draft if purpose == draft.purpose == "make" and not request.mentions else _started(turn, purpose)
    if purpose == "make":
        is_another = cues.ANOTHER(turn.text) or (draft.purpose == "change" and points_elsewhere(turn, draft))
        return (
            draft
            if draft.purpose == "make" or (draft.purpose == "change" and not is_another)
            else _started(turn, purpose)
        )
    if points_elsewhere(turn, draft, by_new_values=purpose == "cancel") and not draft.lacks_booking:
        return _started(turn, purpose)
    return (
        draft if draft.purpose in ("make", purpose) else draft.but(purpose=purpose, id=Draft.new(purpose).id, offers=())
    )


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
    draft = Draft.new(purpose)
    turn.remember(requested_slot=None)
    if purpose != "make":
        return draft
    last = turn.bookings.latest(turn.sender)
    draft = draft.but(name=last.name, phone=last.phone) if last else draft
    return draft.but(visit=turn.memory.visit) if turn.memory.visit else draft


def _is_yes(turn: Turn, draft: Draft) -> bool:
    """A yes with any doubt in it is none: a second question costs less than a wrong booking."""
    if turn.is_payload:
        return turn.intent == "affirm"
    if cues.DOUBT(cues.NO_OBJECTION.removed_from(turn.text)):
        return False
    says_so = turn.intent == "affirm" or (draft.purpose, turn.intent) == ("cancel", "cancel_booking")
    return says_so or (cues.YES(turn.text) and turn.intent != "deny" and not cues.QUESTION(turn.text))
