"""Puts what a message says into a draft."""

from sofra.dialogue.booking import cues
from sofra.dialogue.booking.draft import Draft, Offer
from sofra.dialogue.booking.guest import guest_name, note_after
from sofra.dialogue.booking.placing import placed
from sofra.dialogue.mentions import counted
from sofra.dialogue.turn import Turn
from sofra.turkish.details import Details
from sofra.turkish.letters import name_key


def filled(turn: Turn, draft: Draft) -> Draft:
    if turn.memory.requested_slot == "note" and not turn.is_payload:  # Its hours, counts and dishes are only words.
        return draft.but(note=note_after(turn, draft.note))
    if offer := offer_taken(turn, draft):
        turn.remember(focus=offer.venue_id)
        draft = draft.but(venue_id=offer.venue_id, visit=offer.visit)
        turn.request = turn.request.but(mentions=())
    details = turn.request.details or Details()
    if name := guest_name(turn):
        draft = draft.but(name=name)
        if turn.memory.requested_slot == "name":
            details = _apart_from_name(turn, name, details)
    draft = draft.but(visit=draft.visit.after(details, turn.now), note=note_after(turn, draft.note), offers=())
    if details.phone or details.bad_phone:
        draft = draft.but(phone=details.phone)
    _refuse_unreadable(turn, details)
    return placed(turn, _without_what_is_wrong(turn, draft, details))


def offer_taken(turn: Turn, draft: Draft) -> Offer | None:
    """By a yes, or by its place among the offered times: `ikincisi`, `erken olanı`."""
    request, in_order = turn.request, sorted(draft.offers, key=lambda offer: str(offer.visit.start))
    if not in_order or request.topics or (request.details and request.visit_said):
        return next((offer for offer in in_order if _is_named(turn, offer)), None)
    places = tuple(map(str, range(len(in_order))))
    for mention in request.mentions:
        if mention.reference and len(chosen := counted(mention.reference, places, places)) == 1:
            return in_order[int(chosen[0])]
    if cues.EARLIER(turn.text) != cues.LATER(turn.text) and not cues.DOUBT(turn.text):
        return in_order[0 if cues.EARLIER(turn.text) else -1]
    is_yes = turn.intent == "affirm" or (cues.YES(turn.text) and not (cues.DOUBT(turn.text) or request.mentions))
    return draft.offers[0] if is_yes else next((offer for offer in in_order if _is_named(turn, offer)), None)


def _is_named(turn: Turn, offer: Offer) -> bool:
    """The similar venue that was offered comes with its time."""
    venue, draft = turn.catalogue.venue(offer.venue_id), turn.memory.draft
    is_other = venue and draft and venue.id != draft.venue_id and not turn.request.topics
    return bool(venue and is_other and not cues.QUESTION(turn.text)) and any(
        venue is not None and venue.name in mention.names for mention in turn.request.mentions
    )


def _apart_from_name(turn: Turn, name: str, details: Details) -> Details:
    """The words of a name are not also a day, a place or a venue."""
    mentions = (mention for mention in turn.request.mentions if name_key(mention.said) not in name_key(name))
    turn.request = turn.request.but(mentions=tuple(mentions), places=(), cuisines=())
    return Details() if name_key(name) == name_key(turn.text) else details


def _refuse_unreadable(turn: Turn, details: Details) -> None:
    if details.when.impossible_date:
        turn.say("refuse_no_such_date", date=details.when.impossible_date)
    if details.when.impossible_time:
        turn.say("refuse_no_such_time", time=details.when.impossible_time)
    if details.bad_phone:
        turn.say("refuse_phone")


def _without_what_is_wrong(turn: Turn, draft: Draft, details: Details) -> Draft:
    """`Saati değiştirelim` and `yarın olmaz` give no new value, so the form asks for one."""
    request, asked = turn.request, turn.memory.requested_slot
    if turn.is_payload or request.visit_said or details.phone or request.guest or request.note or asked == "note":
        return draft
    if asked == "confirmation" and cues.DO_IT.is_all_of(turn.text):
        return draft
    objects = cues.WRONG(turn.text) or asked == "change" or request.wants_table
    wrong = {field for field, is_named in cues.FIELDS.items() if objects and is_named(request.rest)}
    if turn.intent in ("inform", "deny"):
        wrong |= {field for field in ("date", "time") if getattr(details.former, field) is not None}
    if any(mention.said for mention in request.mentions) or (turn.intent == "book" and turn.memory.draft is None):
        wrong.discard("venue")
    if "venue" in wrong:
        turn.remember(focus=None)
    return draft.without(wrong)
