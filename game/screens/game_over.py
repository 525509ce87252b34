"""The last life is lost."""

from game.screens.menu import Item
from game.screens.results import Fact, Results, tally_facts


class GameOver(Results):
    heading = "Game over"

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.owner.speaker.play("game_over")

    def facts(self) -> list[Fact]:
        run = self.owner.session.run
        return tally_facts(run.earlier.plus(run.world))

    def items(self) -> list[Item]:
        return [
            Item("New game from this level", self.owner.session.restart_without_score),
            Item("Title", self.sends("back")),
        ]
