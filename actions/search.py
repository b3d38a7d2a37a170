"""Actions that search the catalogue."""

from actions.step import Step
from sofra.dialogue import searching
from sofra.dialogue.turn import Turn


class Search(Step):
    def name(self) -> str:
        return "action_search"

    def take(self, turn: Turn) -> None:
        searching.find(turn)


class StartOver(Step):
    def name(self) -> str:
        return "action_start_over"

    def take(self, turn: Turn) -> None:
        searching.start_over(turn)


class ShowMore(Step):
    def name(self) -> str:
        return "action_show_more"

    def take(self, turn: Turn) -> None:
        searching.show_more(turn)


class AcceptOffer(Step):
    def name(self) -> str:
        return "action_accept_offer"

    def take(self, turn: Turn) -> None:
        searching.accept_offer(turn)
