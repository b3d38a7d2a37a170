"""What the form does with a message: starts a draft, fills it, confirms it or gives it up."""

import re

from sofra.dialogue.booking import cues
from sofra.dialogue.booking.asking import ask
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.booking.filling import filled
from sofra.dialogue.booking.finding import list_bookings, with_booking
from sofra.dialogue.booking.replies import gives_up, is_yes
from sofra.dialogue.booking.starting import draft_meant
from sofra.dialogue.turn import Turn
from sofra.turkish.details import read_details

_UNCLEAR = ("nlu_fallback", "inform", "start_over", "goodbye")  # If they reach the form and change nothing.


def take(turn: Turn) -> None:
    before, asked = turn.memory.draft, turn.memory.requested_slot
    if before and gives_up(turn, before):
        turn.give_up_draft()
        return
    if (
        before
        and before.purpose == "make"
        and turn.intent == "inform"
        and turn.request.details
        and turn.request.details.code
    ):
        list_bookings(turn)  # The phone number beside a code is that booking's, not this draft's.
        ask(turn, before)
        return
    draft = draft_meant(turn, before)
    if draft and draft.purpose != "make":
        draft = with_booking(turn, draft)
    if draft and not draft.lacks_booking and draft.purpose != "cancel":
        draft = filled(turn, draft)
    if draft is None:
        turn.close_draft()
        return
    # Only the very values that were read back can be confirmed.
    is_unchanged = before is not None and draft.is_same_as(before) and not turn.acts
    if is_unchanged and asked == "confirmation" and is_yes(turn, draft):
        turn.remember(draft=draft, confirmation=True, requested_slot=None)
    elif _wants_to_leave_a_note(turn) and not (before and draft.values != before.values):
        ask(turn, draft, "note")
    elif is_unchanged and asked == "confirmation" and draft.purpose != "cancel" and _objects(turn):
        ask(turn, draft, "change")
    else:
        if is_unchanged and turn.intent in _UNCLEAR and not (turn.request.details or turn.is_payload):
            turn.say("refuse_phone" if asked == "phone" and re.search(r"\d", turn.text) else "not_understood")
        ask(turn, draft)


def resume(turn: Turn) -> None:
    """After an aside, ask again, unless the aside has left a question of its own."""
    draft, asked = turn.memory.draft, turn.memory.requested_slot
    turn.remember(pending=turn.pending)
    if draft is None or turn.awaited:
        turn.remember(awaiting=turn.awaited, requested_slot="aside" if draft else None)
        return
    if turn.intent == "pick" and draft.purpose == "make" and not draft.venue_id and not cues.QUESTION(turn.text):
        draft = draft.but(venue_id=turn.memory.focus)  # `En ucuzu olsun.`
    if turn.intent == "ask_venue" and draft.purpose in ("make", "change") and not draft.lacks_booking:
        draft = _with_what_was_stated(turn, draft)
    ask(turn, draft, asked if asked in ("change", "note") else None)


def _with_what_was_stated(turn: Turn, draft: Draft) -> Draft:
    """`Dört kişiyiz, otoparkı var mı?` answers too. `Pazar açık mı?` does not."""
    details, clauses = turn.request.details, re.split(r"[,;!]|\. |bu arada|bir? de ", turn.text)
    questions = [clause for clause in clauses if cues.QUESTION(clause) or "?" in clause]
    if details is None or not questions or read_details(", ".join(questions), turn.now).spans:
        return draft
    return draft.but(visit=draft.visit.after(details, turn.now), phone=details.phone or draft.phone, offers=())


def _objects(turn: Turn) -> bool:
    """A doubtful yes counts, since it has not confirmed."""
    return turn.intent in ("deny", "affirm", "change_booking") or cues.DOUBT(turn.text) or cues.WRONG(turn.text)


def _wants_to_leave_a_note(turn: Turn) -> bool:
    is_named = not turn.is_payload and cues.FIELDS["note"](turn.text) and not cues.NO_NOTE(turn.text)
    is_given = turn.request.note or cues.NEEDS(turn.text) or turn.memory.requested_slot == "note"
    return is_named and not (is_given or cues.DOUBT(turn.text))
