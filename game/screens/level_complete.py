"""A level is won. This is where its record and its ghost are saved."""

from game.engine.text import clock
from game.engine.units import TICKS_PER_SECOND
from game.paths import campaign_levels, classic_levels
from game.screens.campaign import LEAVES_A_LEVEL, earns_medal
from game.screens.menu import Item
from game.screens.results import Fact, Results, time_fact
from game.shell.progress import Mark, Record

# Each says why a win with that mark has no medal, however fast it was.
PAR_LABELS = {Mark.NONE: "Par", Mark.RESUMED: "Par (in one go)", Mark.ASSISTED: "Par (unassisted)"}


class LevelComplete(Results):
    """The results of one level, and the ways on from it."""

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
            facts.append(_par_fact(par, record, level is not None and earns_medal(level, record)))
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
            return [Item("Next level", game.campaign.start_following_level), again, title, levels]
        if level in classic_levels():  # whose stove is only scenery
            return [Item("Light the stove", self.sends("ending")), again, title, levels]
        if level in campaign_levels():
            return [Item("See the thaw", self.sends("ending")), again, title, levels]
        return [levels, again, title] if level else [again, title]


def _par_fact(seconds: int, record: Record, has_medal: bool) -> Fact:
    time = clock(seconds * TICKS_PER_SECOND, hundredths=False)
    if has_medal:
        return Fact("medal", "Medal! You beat par", time)
    return Fact("medal_empty", PAR_LABELS[record.mark], time)
