"""What an action may leave in the slots. In use that depends on the catalogue; here it is drawn."""

import random
from dataclasses import replace

from rasa_project.simulator.situation import MAY_ASK_WHICH, VENUE, Message, Situation


def after(situation: Situation, action: str, message: Message, chance: random.Random) -> Situation:
    if action.startswith("utter_"):
        return replace(situation, last_action=action)
    settled, roll = replace(situation, last_action=action, awaiting=None), chance.random()
    if action in MAY_ASK_WHICH and roll < 0.4 and (action != "action_search" or message.entities & VENUE):
        return replace(settled, awaiting="venue")
    match action:
        case "action_greet" | "action_goodbye":
            return settled
        case "action_clarify":
            return replace(settled, awaiting="intent" if roll < 0.8 else None)
        case "action_answer" | "action_offer_phone" | "action_compare":
            return replace(settled, has_focus=roll > (0.8 if action == "action_compare" else 0.5))
        case "action_pick" | "action_show_more" if roll < 0.5:
            return replace(settled, has_focus=situation.has_focus or action == "action_pick")
        case "action_start_over" if not message.entities:
            return replace(settled, has_results=False, has_focus=False)
    found = chance.choice([0, 1, 3, 3])
    awaiting = chance.choice([None, None, "offer"] if found else [None, "place", "offer", "offer", "offer"])
    return replace(settled, has_results=found > 0, has_focus=found == 1, awaiting=awaiting)
