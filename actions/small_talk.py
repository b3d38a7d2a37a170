"""Actions that need no venue."""

from actions.step import Step
from sofra.dialogue import small_talk
from sofra.dialogue.turn import Turn


class Greet(Step):
    def name(self) -> str:
        return "action_greet"

    def take(self, turn: Turn) -> None:
        small_talk.greet(turn)


class Goodbye(Step):
    def name(self) -> str:
        return "action_goodbye"

    def take(self, turn: Turn) -> None:
        small_talk.bid_farewell(turn)


class Clarify(Step):
    def name(self) -> str:
        return "action_clarify"

    def take(self, turn: Turn) -> None:
        small_talk.clarify(turn)
