"""Reads the guest's name, and what they want the restaurant to know."""

import re
from collections.abc import Iterator
from itertools import groupby

from sofra.booking.booking import LONGEST_NAME, LONGEST_NOTE
from sofra.booking.given_names import is_given_name
from sofra.dialogue.booking import cues
from sofra.dialogue.turn import Turn
from sofra.turkish.letters import APOSTROPHES, capitalize, folded_words, name_key, without_suffix

_WORD = re.compile(rf"[^\W\d_]+(?:[-{APOSTROPHES}][^\W\d_]+)*")
_LONGEST_IN_WORDS = 4
_SHORT_SURNAME = 4  # Letters.
# What the NLU may take a bare name for. It knows few people, and many names are also places, venues or words.
_MISTAKEN = ("inform", "search", "ask_venue", "pick", "compare", "out_of_scope", "nlu_fallback", "book")


def guest_name(turn: Turn) -> str | None:
    marked = turn.request.guest
    if turn.is_payload:
        return marked
    if turn.memory.requested_slot == "name" and (answer := _answer(turn)):
        return answer
    return _tidied(_marked(turn, _WORD.findall(marked)) if marked else _beside_phone(turn))


def note_after(turn: Turn, note: str | None) -> str | None:
    """The draft's note, with what this message adds."""
    said = turn.request.note
    if turn.is_payload:
        return note if said is None else said.strip() or None
    if cues.NO_NOTE(turn.text):
        return None
    venues = (rf"{re.escape(mention.said)}\S*" for mention in turn.request.mentions if mention.said)
    clauses = [clause for clause in re.split("|".join(["[,.;!?]", *venues]), turn.request.rest) if cues.NEEDS(clause)]
    if turn.memory.requested_slot == "note" and turn.intent not in ("affirm", "deny"):
        said = turn.text
    elif is_a_wish(turn) and not turn.request.details:
        said = said or turn.text
    said = " ".join((said or ", ".join(clauses)).split()).strip(" .")
    if not said or said in (note or ""):
        return note
    if len(both := f"{note}; {said}" if note else said) > LONGEST_NOTE:
        turn.say("not_understood")
        return note
    return both


def is_a_wish(turn: Turn) -> bool:
    """`Bahçede olsun` refines a search, but once a venue is being booked it is for that venue to hear."""
    request, draft = turn.request, turn.memory.draft
    only_wishes = (request.features or request.wishes) and not request.but(features=()).has_conditions
    is_statement = turn.intent in ("search", "inform", "nlu_fallback") and not cues.QUESTION(turn.text)
    return bool(draft and draft.venue_id and is_statement and (only_wishes or cues.NEEDS(turn.text)))


def _answer(turn: Turn) -> str | None:
    """Asked for a name, the diner's words are one if nothing else is left of them and they look the part."""
    request, text = turn.request, turn.text
    whole = text.replace(",", " ").strip(" .!").split()
    words = _without_carriers(_WORD.findall(request.rest))
    if words and len(whole) in (2, 3) and all(map(_WORD.fullmatch, whole)) and is_given_name(whole[0]):
        words = _without_carriers(whole)  # `Cuma Yıldız` is no day.
    capitalised = [word for word in words if word.istitle()]
    if 1 < len(capitalised) < len(words) and " ".join(capitalised) in text:  # Its writer has set the name off.
        words = capitalised
    if not 0 < len(words) <= _LONGEST_IN_WORDS or cues.QUESTION(" ".join(words)):
        return None
    unmarked = [word for word in words if word not in (request.guest or word)]
    if request.guest and not unmarked:
        return _tidied(_WORD.findall(request.guest))
    if len(words) < len(whole) and (len(unmarked) > 1 or any(len(word) > _SHORT_SURNAME for word in unmarked)):
        return None  # Among other words, the CRF knows best where the name ends, but for a `Şen` or a `Var`.
    is_full_name = len(whole) == 2 and is_given_name(whole[0]) and len(whole[1]) <= _SHORT_SURNAME
    is_marked = request.guest or is_full_name or (len(words) > 1 and all(map(str.istitle, words)))
    if not is_marked and any(cues.NO_NAME(word) and not is_given_name(word) for word in words):
        return None
    is_venue = any(mention.names for mention in request.mentions) and (len(words) < len(whole) or len(words) > 1)
    if is_given_name(words[0]) and not request.topics and not (is_venue and _names_a_venue(turn, words)):
        return _tidied(words)
    says_more = request.topics or request.features or request.prices or request.sort or is_venue or request.note
    is_reference = turn.memory.named and any(mention.reference for mention in request.mentions)
    is_search = request.places and request.cuisines
    has_visit = request.details and request.visit_said and not request.guest
    return (
        None if says_more or is_reference or is_search or has_visit or turn.intent not in _MISTAKEN else _tidied(words)
    )


def _without_carriers(words: list[str]) -> list[str]:
    """`Yeter` may begin a name, but after one it means "will do"."""
    return [
        word
        for at, word in enumerate(words)
        if not cues.NAME_CARRIERS(without_suffix(word)) or (at == 0 and is_given_name(word))
    ]


def _marked(turn: Turn, words: list[str]) -> list[str]:
    """The CRF may find only a part of a name, or take any capitalised word for a name."""
    if len(words) == 1 and not (is_given_name(words[0]) or cues.NAMING(turn.text)):
        return []
    whole = (
        run for run in _runs(turn) if len(run) == 2 or (len(run) <= _LONGEST_IN_WORDS and all(map(str.istitle, run)))
    )
    return next((run for run in whole if set(words) < set(run)), words)


def _beside_phone(turn: Turn) -> list[str]:
    """A full name that the CRF has missed, in a message that gives a guest's details."""
    details = turn.request.details
    is_expected = (details and details.phone) or cues.NAMING(turn.text)
    if not is_expected or turn.intent not in ("inform", "book", "change_booking"):
        return []
    set_apart = (words for clause in turn.request.rest.split(",") if len(words := _WORD.findall(clause)) == 2)
    runs = [
        *_runs(turn),
        *(words for words in set_apart if len(words[1]) < _SHORT_SURNAME and not cues.TITLES(words[1])),
    ]
    return next((run for run in runs if len(run) == 2 and is_given_name(run[0])), [])


def _runs(turn: Turn) -> Iterator[list[str]]:
    """Each row of words that might be a name."""
    request = turn.request
    taken = folded_words(" ".join([request.note or "", *(mention.said for mention in request.mentions)]))

    def is_free(word: str) -> bool:
        is_common = cues.NAME_CARRIERS(word) or cues.NO_NAME(word) or cues.BOOKING(word) or cues.QUESTION(word)
        return name_key(without_suffix(word)) not in taken and (is_given_name(word) or not is_common)

    for clause in re.split(r"[,.;:!?\d]", request.rest):
        yield from (list(run) for is_name, run in groupby(_WORD.findall(clause), is_free) if is_name)


def _names_a_venue(turn: Turn, words: list[str]) -> bool:
    """`Ali'nin Yeri` begins like a guest."""
    said = name_key("".join(words))
    return any(said.startswith(name_key(name)) for mention in turn.request.mentions for name in mention.names)


def _tidied(words: list[str]) -> str | None:
    if not words:
        return None
    *others, last = words
    is_suffixed = len(without_suffix(last)) > 1  # Unlike `O'Neil`.
    words = [*others, without_suffix(last) if is_suffixed else last]
    return " ".join(capitalize(word) if word.islower() else word for word in words)[:LONGEST_NAME]
