"""The last life is lost."""

from game.screens.menu import Item
from game.screens.results import Fact, Results, tally_facts
from game.screens.screen import GameState


class GameOver(Results):
    heading = "Game over"

    def enter(self, previous: GameState | None) -> None:
        super().enter(previous)
        self.owner.speaker.play("game_over")

    def facts(self) -> list[Fact]:
        run = self.owner.run
        return tally_facts(run.earlier.plus(run.world))

    def items(self) -> list[Item]:
        return [
            Item("New game from this level", self.owner.new_game),
            Item("Title", self.sends("back")),
        ]
