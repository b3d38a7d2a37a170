"""Actions that search the catalogue."""

from actions.step import Step
from sofra.dialogue import searching
from sofra.dialogue.turn import Turn


class Search(Step):
    def take(self, turn: Turn) -> None:
        searching.find(turn)


class StartOver(Step):
    def take(self, turn: Turn) -> None:
        searching.start_over(turn)


class ShowMore(Step):
    def take(self, turn: Turn) -> None:
        searching.show_more(turn)


class AcceptOffer(Step):
    def take(self, turn: Turn) -> None:
        searching.accept_offer(turn)


class SetFilters(Step):
    def take(self, turn: Turn) -> None:
        searching.set_filters(turn)
