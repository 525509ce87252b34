"""One attempt at one level: its world, its picture and its inputs so far."""

from dataclasses import replace

from game.engine.playback import Playback
from game.engine.reloading import carry_on
from game.engine.replays import MAX_TICKS, holds_of
from game.engine.simulation import Timeline
from game.engine.sound import Speaker
from game.paths import find_level, recorded_levels
from game.replay import Replay
from game.shell.progress import Bookmark, Mark, Record, Tally
from game.tiled import LoadedLevel
from game.view.hud import Carried
from game.view.scene import Scene
from game.world.world import World


def has_checkpoint(loaded: LoadedLevel, name: str | None) -> bool:
    return any(spawn.kind == "checkpoint" and spawn.name == name for spawn in loaded.level.spawns)


class Run(Playback[World]):
    """One attempt at one level, and what is known about it."""

    scene: Scene

    def __init__(self, loaded: LoadedLevel, setup: Replay, earlier: Tally | None = None) -> None:
        """`setup` gives the map's path, the seed, the start and the assists."""
        super().__init__(Scene(setup.new_world(loaded.level), loaded.scenery))
        self.loaded = loaded
        self.setup = setup
        self.earlier = earlier or Tally()  # in the levels before this one
        self.bookmark: Bookmark | None = None  # at the checkpoint touched last
        self.is_assisted = setup.no_damage
        self.is_replayable = True  # its inputs alone lead to this world
        self.all_coins = sum(spawn.kind == "coin" for spawn in loaded.level.spawns)
        path = setup.level.resolve()
        names = (name for name in recorded_levels() if find_level(name) == path)
        self.campaign_name = next(names, None)
        self._carry(Tally())

    def take_up(self, bookmark: Bookmark) -> None:
        """Count on from what an earlier run had done when it reached this one's start."""
        self.bookmark = bookmark
        self.is_assisted |= bookmark.is_assisted
        self._carry(bookmark.so_far)

    def _carry(self, tally: Tally) -> None:
        self._carried = tally
        self.scene.carried = Carried(self.earlier.score + tally.score, tally.coins, tally.ticks)

    def note_checkpoint(self) -> None:
        checkpoint = self.world.checkpoint
        level = self.campaign_name or ""
        self.bookmark = (
            Bookmark(level, checkpoint.name, self.so_far(), self.earlier, self.is_assisted)
            if checkpoint
            else None
        )

    def so_far(self) -> Tally:
        """In this level."""
        return self._carried.plus(Tally.of(self.world))

    def total(self) -> Tally:
        return self.earlier.plus(self.so_far())

    def saved_as(self) -> str | None:
        """The name under which it counts towards progress, if it does."""
        return self.campaign_name if self.is_replayable else None

    def record(self) -> Record:
        tally = self.so_far()
        coins = tally.coins
        mark = Mark.NONE
        if self.setup.start:
            coins = min(coins, self.all_coins)  # a retry puts back those that were taken
            mark = Mark.RESUMED
        if self.is_assisted:
            mark = Mark.ASSISTED
        return Record(tally.ticks, coins, tally.score, self.all_coins, mark)

    def reloaded(self, loaded: LoadedLevel) -> "Run":
        """A run of the changed level that carries on from here."""
        run = Run(loaded, replace(self.setup, start=None), self.earlier)
        old = self.world
        if old.outcome == "playing" and old.hero.is_alive():
            if old.checkpoint:
                run.world.checkpoint = run.world.checkpoints().get(old.checkpoint.name)
            carry_on(old, run.world)
            run.timeline = Timeline(run.world)
            run.is_replayable = False
            run.note_checkpoint()
            run.scene.cut()
        return run

    def recording(self) -> Replay:
        holds = holds_of(self.timeline.inputs[:MAX_TICKS])
        return replace(self.setup, holds=holds, hash=self.world.hash())

    def play_sounds(self, speaker: Speaker) -> None:
        self.scene.play_sounds(speaker)
        speaker.play_music(self._music())

    def _music(self) -> str | None:
        if self.world.outcome != "playing":
            return None
        if self.world.ember.ticks_left:
            return "ember"
        if self.world.boss():
            return "boss"
        return self.world.level.music or "garden"
