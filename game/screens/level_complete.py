"""A level is won. This is where its record and its ghost are saved."""

from game.engine.text import clock
from game.paths import campaign_levels, classic_levels
from game.screens.campaign import LEAVES_A_LEVEL, earns_medal
from game.screens.menu import Item
from game.screens.results import Fact, Results, par_fact, time_fact
from game.shell.progress import Mark, Record


class LevelComplete(Results):
    heading = "Level complete"
    before: Record | None = None  # the level's record until this run

    def enter(self, previous: object) -> None:
        super().enter(previous)
        run = self.owner.session.run
        saves = self.owner.saves
        if level := run.saved_as():
            self.before = saves.records.get(level)
            saves.add_win(level, run.record())
            if run.record().mark is Mark.NONE:
                saves.ghosts.offer(level, run.loaded.level, run.recording())

    def facts(self) -> list[Fact]:
        run = self.owner.session.run
        record = run.record()
        level = run.saved_as()
        facts = [
            Fact("star", "Score", f"{record.score:,}"),
            Fact("coin", "Coins", f"{record.coins} / {record.all_coins}"),
            time_fact("clock", "Time", record),
        ]
        if level:
            facts.append(self._best_time(record))
        if par := run.loaded.level.par:
            has_medal = level is not None and earns_medal(level, record)
            facts.append(par_fact("Medal! You beat par" if has_medal else "Par", par, has_medal))
        if level in campaign_levels():
            found = self.owner.campaign.count_leaves([level])
            facts.append(Fact("leaf", "Tea leaves", f"{found} / {LEAVES_A_LEVEL}"))
        return facts

    def _best_time(self, record: Record) -> Fact:
        before = self.before
        best = record.best(before or record)
        if before and (before.ticks, before.mark) == (best.ticks, best.mark):
            return time_fact("tick", "Best time", best)
        return Fact("tick", "New best time!", clock(best.ticks))

    def items(self) -> list[Item]:
        game = self.owner
        level = game.session.run.campaign_name
        again = Item("Play again", game.session.restart)
        levels = Item("Levels", self.sends("level_select"))
        title = Item("Title", self.sends("back"))
        if game.campaign.following_level():
            return [Item("Next level", game.campaign.start_following_level), again, levels, title]
        if level in classic_levels():  # whose stove is only scenery
            return [Item("Light the stove", self.sends("ending")), again, levels, title]
        if level in campaign_levels():
            return [Item("See the thaw", self.sends("ending")), again, levels, title]
        return [levels, again, title] if level else [again, title]
