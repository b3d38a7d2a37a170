"""The steps that need no venue: hello, goodbye, and asking what a message meant."""

from sofra.dialogue import buttons
from sofra.dialogue.memory import Pending
from sofra.dialogue.turn import Turn
from sofra.turkish.letters import folded_words, lower

LONGEST_GREETING = 40
MOST_GUESSES = 2


def greet(turn: Turn) -> None:
    turn.say("greeting", message=_message(turn))


def bid_farewell(turn: Turn) -> None:
    turn.give_up_draft()
    turn.say("goodbye", message=_message(turn))


def clarify(turn: Turn) -> None:
    """Offer the likeliest meanings as buttons; the one that is pressed gets this message's entities."""
    guesses = [intent for intent in turn.guesses if intent in buttons.TITLES and intent not in ("affirm", "deny")]
    if not guesses or not folded_words(turn.text):
        turn.say("not_understood")
        return
    turn.say("ask_intent")
    choices = dict.fromkeys([*guesses[:MOST_GUESSES], "help"])
    turn.expect("intent", Pending(turn.request), [buttons.for_intent(intent) for intent in choices])


def _message(turn: Turn) -> str | None:
    """The diner's own words, so that `günaydın` is returned in kind."""
    return lower(turn.text).strip(" .!?,")[:LONGEST_GREETING].strip() or None
