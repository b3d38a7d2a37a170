"""What an action may leave in the slots. In use that depends on the catalogue; here it is drawn."""

import random
from dataclasses import replace

from rasa_project.simulator.situation import FORM, MAY_ASK_WHICH, VENUE, Message, Situation

_SEARCHES = ("action_search", "action_accept_offer", "action_pick", "action_show_more", "action_start_over")


def form_takes(situation: Situation, message: Message) -> bool:
    """Whether the active form keeps a message for itself. It rejects the others, and the policy decides."""
    if message.intent in ("affirm", "deny"):
        return situation.awaiting != "offer"
    if message.intent == "inform":
        return "details" in message.entities or not (situation.awaiting or message.entities & {"place", "cuisine"})
    return message.intent in ("book", "change_booking", "cancel_booking", "give_up", "nlu_fallback") or (
        {"venue", "table"} <= message.entities
    )


def after(situation: Situation, action: str, message: Message, chance: random.Random) -> Situation:
    settled, roll = replace(situation, last_action=action, awaiting=None), chance.random()
    if action in MAY_ASK_WHICH and roll < 0.4 and (action != "action_search" or message.entities & VENUE):
        return replace(settled, awaiting="venue")
    match action:
        case _ if action == FORM:
            return replace(settled, is_booking=roll < 0.6, has_focus=chance.random() < 0.8, has_visit=roll > 0.9)
        case "action_goodbye":
            return replace(settled, is_booking=False)
        case "action_clarify":
            return replace(settled, awaiting="intent" if roll < 0.8 else None)
        case "action_answer" | "action_compare":
            return replace(settled, has_focus=roll > (0.8 if action == "action_compare" else 0.5))
        case "action_pick" | "action_show_more" if roll < 0.5:
            return replace(settled, has_focus=situation.has_focus or action == "action_pick")
        case "action_start_over" if not message.entities:
            return Situation(last_action=action)
        case _ if action not in _SEARCHES:
            return settled
    found = chance.choice([0, 1, 3, 3])
    awaiting = chance.choice([None, None, "offer"] if found else [None, "place", "offer", "offer", "offer"])
    has_visit = situation.has_visit or "details" in message.entities
    return replace(settled, has_results=found > 0, has_focus=found == 1, has_visit=has_visit, awaiting=awaiting)
