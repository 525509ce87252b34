"""The last life is lost."""

from game.screens.menu import Item
from game.screens.results import Fact, Results, tally_facts


class GameOver(Results):
    heading = "Game over"

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.owner.speaker.play("game_over")

    def facts(self) -> list[Fact]:
        return tally_facts(self.owner.session.run.total())

    def items(self) -> list[Item]:
        session = self.owner.session
        items = [
            Item("New game from this level", session.restart_without_score),
            Item("Title", self.sends("back")),
        ]
        if session.run.bookmark:
            return [Item("Retry from checkpoint", session.retry), *items]
        return items
