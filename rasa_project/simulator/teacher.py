"""What the assistant should do. Only training runs this; at run time the policy has learned it, or has not."""

from rasa_project.simulator.situation import MAY_ASK_WHICH, VENUE, Message, Situation

ONE_ANSWER = {
    "greet": "action_greet",
    "goodbye": "action_goodbye",
    "thanks": "utter_welcome",
    "help": "utter_help",
    "out_of_scope": "utter_out_of_scope",
    "nlu_fallback": "action_clarify",
    "start_over": "action_start_over",
    "compare": "action_compare",
}
INVITATIONS = frozenset({None, "action_greet", "utter_help", "utter_out_of_scope", "utter_ask_search"})


def right_actions(situation: Situation, message: Message) -> list[str]:
    intent, entities, last = message.intent, message.entities, situation.last_action
    # A question is open only in the turn after it was asked, though a plain response leaves its slot set.
    awaiting = situation.awaiting if last and last.startswith("action_") else None
    searches = ["action_search" if entities - {"topic", "also"} else "utter_ask_search"]
    names_a_kind = bool(entities & {"place", "cuisine"}) and not entities & VENUE
    if intent in ONE_ANSWER:
        return [ONE_ANSWER[intent]]
    if awaiting == "venue" and last in MAY_ASK_WHICH and _tells_which(message):
        return [last]
    match intent:
        case "search" | "pick" if "venue" in entities and "proximity" not in entities:
            return ["action_answer"]  # `Moda'da Ilgaz var mı?` asks about Ilgaz, not for what is near it.
        case "search":
            # Asked what they want and still vague, they would rather see the best places than be asked again.
            return ["action_search"] if last == "utter_ask_search" or awaiting == "intent" else searches
        case "more" if awaiting == "offer" and not situation.has_results and not entities:
            return ["action_accept_offer"]
        case "more":
            return ["action_show_more"] if situation.has_results else searches
        case "pick":
            return ["action_pick"] if situation.has_results or last == "action_compare" else searches
        case "ask_venue" if names_a_kind and not (situation.has_results or situation.has_focus):
            return searches
        case "ask_venue":
            return ["action_answer"]
        case "book":
            return ["utter_cannot_book", "action_search"] if names_a_kind else ["action_offer_phone"]
        case "affirm" if awaiting == "offer":
            return ["action_accept_offer"]
        case "affirm" if last in INVITATIONS:
            return ["utter_ask_search"]
        case "deny" if last in ("utter_acknowledge", "utter_welcome"):
            return ["action_goodbye"]
    return ["utter_acknowledge"]


def _tells_which(message: Message) -> bool:
    """A bare name, ordinal or place answers "which venue?"; anything more is a new request."""
    is_bare = bool(message.entities) and message.entities <= VENUE | {"place"}
    return is_bare and message.intent in ("ask_venue", "search", "pick")
