"""Actions about particular venues."""

from actions.step import Step
from sofra.dialogue import answering, comparing
from sofra.dialogue.booking import starting
from sofra.dialogue.turn import Turn


class Answer(Step):
    def take(self, turn: Turn) -> None:
        answering.answer(turn)
        starting.start_if_chosen(turn)


class Compare(Step):
    def take(self, turn: Turn) -> None:
        comparing.compare(turn)


class Pick(Step):
    def take(self, turn: Turn) -> None:
        answering.pick(turn)
        starting.start_if_chosen(turn)
