"""The last life is lost."""

from game.engine.text import clock
from game.screens.menu import Item
from game.screens.results import Fact, Results


class GameOver(Results):
    """The sum of the run, and the ways to try again."""

    heading = "Game over"

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.owner.speaker.play("game_over")

    def facts(self) -> list[Fact]:
        tally = self.owner.session.run.total()
        return [
            Fact("star", "Score", f"{tally.score:,}"),
            Fact("clock", "Time", clock(tally.ticks)),
            Fact("coin", "Coins", str(tally.coins)),
            Fact("life", "Jumps", str(tally.jumps)),
            Fact("ember", "Enemies beaten", str(tally.defeats)),
        ]

    def items(self) -> list[Item]:
        session = self.owner.session
        items = [
            Item("New game from this level", session.restart_without_score),
            Item("Title", self.sends("back")),
        ]
        if session.run.bookmark:
            return [Item("Retry from checkpoint", session.retry), *items]
        return items
