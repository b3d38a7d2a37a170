"""Whether a message is for the open form, or an aside that Core answers with another action.

The NLU does not know what was asked, and short answers and rambling ones both mislead it. So the form keeps whatever
can be read as an answer, and lets go of what plainly asks for something else.
"""

from sofra.dialogue.booking import cues
from sofra.dialogue.booking.draft import Draft
from sofra.dialogue.booking.filling import offer_taken
from sofra.dialogue.booking.guest import guest_name, is_a_wish
from sofra.dialogue.booking.replies import gives_up, is_yes
from sofra.dialogue.turn import Turn
from sofra.turkish.details import Details
from sofra.turkish.letters import folded_words

REPLIES = ("affirm", "deny", "give_up", "nlu_fallback", "cancel_booking")
_OWN = (*REPLIES, "book", "change_booking")
_ABOUT_VENUES = ("ask_venue", "search", "pick")
# The intents that answer the question which an aside has left open.
_ANSWERING = {"offer": ("affirm", "deny"), "venue": (*_ABOUT_VENUES, "inform"), "place": ("inform",)}
_DROPPING = ("start_over", "goodbye")  # They end the draft, which a guess must not.
_SURE = 0.8
_FEW_WORDS = 2


def concerns_draft(turn: Turn) -> bool:
    draft, asked = turn.memory.draft, turn.memory.requested_slot
    if draft is None or turn.is_payload:
        answers_aside = turn.awaited == "offer" and turn.intent in _ANSWERING["offer"]
        return turn.intent in (*_OWN, "inform") and not answers_aside
    if turn.intent in _ANSWERING.get(turn.awaited or "", ()) and not turn.request.details:
        return False
    if turn.intent in _OWN or asked == "note" or gives_up(turn, draft) or is_a_wish(turn) or offer_taken(turn, draft):
        return True
    if turn.intent in _DROPPING and turn.confidence < _SURE:
        return True
    if (asked == "name" and guest_name(turn)) or (asked == "confirmation" and is_yes(turn, draft)):
        return True
    return _gives_details(turn, draft) or _chooses(turn, draft) or _asks_for_times(turn) or _informs(turn, draft)


def _informs(turn: Turn, draft: Draft) -> bool:
    """`Bebek'te olsun` is a new search while a venue is being booked, and part of the form's own search before."""
    request = turn.request
    is_search = (request.places or request.cuisines) and not (request.details or request.mentions)
    return turn.intent == "inform" and not (is_search and draft.venue_id)


def _gives_details(turn: Turn, draft: Draft) -> bool:
    request, details = turn.request, turn.request.details or Details()
    if details.phone or details.bad_phone or details.code:
        return turn.intent != "list_bookings" or draft.lacks_booking
    if not request.visit_said or request.topics or request.places or turn.intent in ("start_over", "list_bookings"):
        return False
    if turn.intent == "search":
        is_answer = draft.venue_id and turn.memory.requested_slot in ("date", "time", "party_size")
        return not request.has_conditions or bool(is_answer and not request.wants_table)
    is_short = len(folded_words(request.rest)) <= _FEW_WORDS and not cues.QUESTION(request.rest)
    if turn.intent == "ask_venue":
        return not (request.has_conditions or request.wishes)  # `Cuma olur mu?`
    return is_short or turn.confidence < _SURE or turn.intent not in ("out_of_scope", "goodbye")


def _chooses(turn: Turn, draft: Draft) -> bool:
    """A venue or a booking on its own: `ikincisi`, `Moda'daki`, `Köz olsun`."""
    request, asked = turn.request, turn.memory.requested_slot
    if request.topics or request.wishes or request.by_landmark or cues.QUESTION(turn.text):
        return False
    if asked == "booking":
        return turn.intent in (*_ABOUT_VENUES, "out_of_scope")
    if any(mention.names for mention in request.mentions) and cues.CHOOSES(turn.text) and not request.nearby:
        return turn.intent in _ABOUT_VENUES
    names_one = (request.mentions or (request.places and draft.options)) and not request.but(places=()).has_conditions
    is_bare = "?" not in turn.text and any(
        len(mention.said.split()) == len(turn.text.split()) for mention in request.mentions
    )
    return bool(names_one) and turn.intent in _ABOUT_VENUES and (asked == "venue" or is_bare or cues.CHOOSES(turn.text))


def _asks_for_times(turn: Turn) -> bool:
    """At the draft's venue or a named one. Which other venues have a table is a search."""
    request = turn.request
    is_search = turn.intent == "search" and not any(mention.said for mention in request.mentions)
    return request.wants_table and not (request.by_landmark or is_search)
