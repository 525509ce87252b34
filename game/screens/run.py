"""One attempt at one level: its world, its picture and its inputs so far."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.playback import Playback
from game.engine.reloading import carry_on
from game.engine.replays import MAX_TICKS, holds_of
from game.engine.simulation import Timeline
from game.engine.sound import Speaker
from game.paths import campaign_levels, find_level
from game.replay import Replay
from game.tiled import LoadedLevel
from game.view.scene import Scene
from game.world.world import World


class Tally(NamedTuple):
    """What adds up from level to level."""

    score: int = 0
    ticks: int = 0
    coins: int = 0
    jumps: int = 0
    defeats: int = 0

    def plus(self, world: World) -> "Tally":
        return Tally(
            score=self.score + world.score,
            ticks=self.ticks + world.ticks,
            coins=self.coins + world.coins,
            jumps=self.jumps + world.hero.jumps,
            defeats=self.defeats + world.defeats,
        )


class Run(Playback[World]):
    """One attempt at one level, and what is known about it."""

    scene: Scene

    def __init__(self, loaded: LoadedLevel, setup: Replay, earlier: Tally | None = None) -> None:
        """`setup` gives the map's path, the seed, the start and the assists."""
        super().__init__(Scene(setup.new_world(loaded.level), loaded.scenery))
        self.loaded = loaded
        self.setup = setup
        self.earlier = earlier or Tally()
        self.is_replayable = True  # its inputs alone lead to this world
        self.all_coins = sum(spawn.kind == "coin" for spawn in loaded.level.spawns)
        path = setup.level.resolve()
        names = (name for name in campaign_levels() if find_level(name) == path)
        self.campaign_name = next(names, None)

    def reloaded(self, loaded: LoadedLevel) -> "Run":
        """A run of the changed level that carries on from here."""
        run = Run(loaded, self.setup, self.earlier)
        old = self.world
        if old.outcome == "playing" and old.hero.is_alive():
            if old.checkpoint:
                run.world.checkpoint = run.world.checkpoints().get(old.checkpoint.name)
            carry_on(old, run.world)
            run.timeline = Timeline(run.world)
            run.is_replayable = False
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
