"""A level is won. This is where progress is saved."""

from game.engine.text import clock
from game.screens.menu import Item
from game.screens.results import Fact, Results
from game.shell.saves import Record


class LevelComplete(Results):
    heading = "Level complete"
    best: Record | None = None  # before this run

    def enter(self, previous: object) -> None:
        super().enter(previous)
        run = self.owner.session.run
        saves = self.owner.saves
        self.best = saves.records.get(run.campaign_name or "")
        if run.campaign_name and run.is_replayable:
            record = Record(run.world.ticks, run.world.coins, run.world.score, run.all_coins)
            saves.add_win(run.campaign_name, record)

    def facts(self) -> list[Fact]:
        run = self.owner.session.run
        world = run.world
        facts = [
            Fact("star", "Score", f"{world.score:,}"),
            Fact("coin", "Coins", f"{world.coins} / {run.all_coins}"),
            Fact("clock", "Time", clock(world.ticks)),
        ]
        if self.best and self.best.ticks <= world.ticks:
            facts.append(Fact("tick", "Best time", clock(self.best.ticks)))
        elif run.campaign_name and run.is_replayable:
            facts.append(Fact("tick", "New best time!", clock(world.ticks)))
        return facts

    def items(self) -> list[Item]:
        game = self.owner
        items = [Item("Play again", game.session.restart), Item("Title", self.sends("back"))]
        if game.campaign.following_level():
            return [Item("Next level", game.campaign.start_following_level), *items]
        if game.session.run.campaign_name:
            return [Item("Light the stove", self.sends("ending")), *items]
        return items
