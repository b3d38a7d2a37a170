"""What the assistant should do. Only training runs this; at run time the policy has learned it, or has not."""

from rasa_project.simulator.situation import FORM, MAY_ASK_WHICH, VENUE, Message, Situation

ONE_ANSWER = {
    "greet": "action_greet",
    "goodbye": "action_goodbye",
    "thanks": "action_welcome",
    "help": "action_help",
    "out_of_scope": "action_decline",
    "nlu_fallback": "action_clarify",
    "start_over": "action_start_over",
    "compare": "action_compare",
    "list_bookings": "action_list_bookings",
    **dict.fromkeys(("book", "change_booking", "cancel_booking"), FORM),
}
INVITATIONS = frozenset({None, "action_greet", "action_help", "action_decline", "action_invite"})
NO_CONDITION = frozenset({"topic", "also", "details", "guest", "note"})


def right_action(situation: Situation, message: Message) -> str:
    intent, entities, last, awaiting = message.intent, message.entities, situation.last_action, situation.awaiting
    search = "action_search" if entities - NO_CONDITION else "action_invite"
    names_a_kind = bool(entities & {"place", "cuisine"}) and not entities & VENUE
    if intent in ONE_ANSWER:
        return ONE_ANSWER[intent]
    if awaiting == "venue" and last in MAY_ASK_WHICH and _tells_which(message):
        return last
    match intent:
        case "inform" if situation.is_booking or (names_a_kind and "details" not in entities):
            return search
        case "inform" if entities and entities <= VENUE | {"place"} and not situation.has_visit:
            return "action_answer"  # `İkincisi olsun` books only for someone who has said when they would come.
        case "inform":
            return FORM
        case "search" if {"venue", "table"} <= entities and "proximity" not in entities and not situation.is_booking:
            return FORM
        case "search" | "pick" if "venue" in entities and "proximity" not in entities:
            return "action_answer"  # `Moda'da Ilgaz var mı?` asks about Ilgaz, not for what is near it.
        case "search":
            # Asked what they want and still vague, they would rather see the best places than be asked again.
            return "action_search" if last == "action_invite" or awaiting == "intent" else search
        case "more" if awaiting == "offer" and not situation.has_results and not entities:
            return "action_accept_offer"
        case "more":
            return "action_show_more" if situation.has_results else search
        case "pick":
            return "action_pick" if situation.has_results or last == "action_compare" else search
        case "ask_venue" if names_a_kind and not (situation.has_results or situation.has_focus):
            return search
        case "ask_venue":
            return "action_answer"
        case "affirm" if awaiting == "offer":
            return "action_accept_offer"
        case "affirm" if last in INVITATIONS:
            return "action_invite"
        case "deny" if last in ("action_acknowledge", "action_welcome") and not situation.is_booking:
            return "action_goodbye"
    return "action_acknowledge"


def _tells_which(message: Message) -> bool:
    """A bare name, ordinal or place answers "which venue?"; anything more is a new request."""
    is_bare = bool(message.entities) and message.entities <= VENUE | {"place"}
    return is_bare and message.intent in ("ask_venue", "search", "pick", "inform")
