"""One attempt at one level: its world, its picture and its inputs so far."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.engine.buttons import Controls
from game.engine.simulation import Timeline
from game.paths import campaign_levels, find_level
from game.replay.replay import MAX_TICKS, Replay, holds_of
from game.tiled import LoadedLevel
from game.view.canvas import MIDDLE, WIDTH
from game.view.hud import boss_health
from game.view.scene import Scene
from game.view.sound import Speaker
from game.world.report import world_hash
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


class Run:
    def __init__(self, loaded: LoadedLevel, setup: Replay, earlier: Tally | None = None) -> None:
        """`setup` gives the map's path, the seed, the start and the assists."""
        self.loaded, self.setup, self.earlier = loaded, setup, earlier or Tally()
        self.world = setup.new_world(loaded.level)
        self.scene = Scene(self.world, loaded.scenery)
        self.timeline = Timeline(self.world)
        self.is_replayable = True  # its inputs alone lead to this world
        self.all_coins = sum(spawn.kind == "coin" for spawn in loaded.level.spawns)
        path = setup.level.resolve()
        names = (name for name in campaign_levels() if find_level(name) == path)
        self.campaign_name = next(names, None)

    def tick(self, read_controls: Callable[[], Controls]) -> None:
        """During hit-stop the controls aren't read, so presses wait and replays don't change."""
        if self.scene.freeze:
            self.scene.freeze -= 1
            self.scene.hold()
        else:
            self.timeline.step(read_controls())
            self.scene.follow()

    def reloaded(self, loaded: LoadedLevel) -> "Run":
        """A run of the changed level, with the hero where it is now if there is still room."""
        run, old = Run(loaded, self.setup, self.earlier), self.world
        world, hero = run.world, run.world.hero
        if old.outcome == "playing" and old.hero.is_alive():
            if old.checkpoint:
                world.checkpoint = world.checkpoints().get(old.checkpoint.name)
            hero.facing = old.hero.facing
            world.place_player(old.hero.x, old.hero.y)
            if not hero.fits() or hero.has_fallen_out():
                world.place_player(*hero.home)
            run.timeline, run.is_replayable = Timeline(world), False
            run.scene.cut()
        return run

    def recording(self) -> Replay:
        holds = holds_of(self.timeline.inputs[:MAX_TICKS])
        return replace(self.setup, holds=holds, hash=world_hash(self.world))

    def play_sounds(self, speaker: Speaker) -> None:
        middle = self.scene.camera.position()[0] + MIDDLE
        places = {event.cue: event.x for event in self.scene.noticed}  # each sound plays once
        for cue, x in places.items():
            speaker.play(cue, pan=(x - middle) / WIDTH)
        speaker.play_music(self._music())

    def _music(self) -> str | None:
        if self.world.outcome != "playing":
            return None
        if self.world.ember.ticks_left:
            return "ember"
        if boss_health(self.world) is not None:
            return "boss"
        return self.world.level.music or "garden"
