"""Actions that need no venue. Even a fixed reply is an action, since any turn may have news of a booking."""

from actions.step import Step
from sofra.dialogue import small_talk
from sofra.dialogue.turn import Turn


class Greet(Step):
    def take(self, turn: Turn) -> None:
        small_talk.greet(turn)


class Goodbye(Step):
    def take(self, turn: Turn) -> None:
        small_talk.bid_farewell(turn)


class Clarify(Step):
    def take(self, turn: Turn) -> None:
        small_talk.clarify(turn)


class Invite(Step):
    def take(self, turn: Turn) -> None:
        turn.say("ask_search")


class Welcome(Step):
    def take(self, turn: Turn) -> None:
        turn.say("welcome")


class Acknowledge(Step):
    def take(self, turn: Turn) -> None:
        turn.say("acknowledge")


class Help(Step):
    def take(self, turn: Turn) -> None:
        turn.say("help")


class Decline(Step):
    def take(self, turn: Turn) -> None:
        turn.say("out_of_scope")
