"""Actions about particular venues."""

from actions.step import Step
from sofra.dialogue import answering, comparing
from sofra.dialogue.turn import Turn


class Answer(Step):
    def name(self) -> str:
        return "action_answer"

    def take(self, turn: Turn) -> None:
        answering.answer(turn)


class OfferPhone(Step):
    def name(self) -> str:
        return "action_offer_phone"

    def take(self, turn: Turn) -> None:
        answering.offer_phone(turn)


class Compare(Step):
    def name(self) -> str:
        return "action_compare"

    def take(self, turn: Turn) -> None:
        comparing.compare(turn)


class Pick(Step):
    def name(self) -> str:
        return "action_pick"

    def take(self, turn: Turn) -> None:
        answering.pick(turn)
