"""A replay as data, and playing one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, repeat
from pathlib import Path

from game.engine.buttons import Controls
from game.engine.simulation import Level
from game.engine.units import TICKS_PER_SECOND
from game.errors import InputError
from game.world.world import UnknownCheckpointError, World

VERSION = 1
MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND

Holds = tuple[tuple[int, Controls], ...]  # how many ticks, and what is held during them


@dataclass(frozen=True)
class Replay:
    level: Path  # the map's file
    holds: Holds = ()
    seed: int = 0
    start: str | None = None
    no_damage: bool = False
    hash: str | None = None  # of the world that it ended in when it was recorded
    start_place: str = field(default="", compare=False, repr=False)  # FILE:LINE, for an error

    def inputs(self) -> Iterator[Controls]:
        for ticks, controls in self.holds:
            yield from repeat(controls, ticks)

    def new_world(self, level: Level) -> World:
        try:
            return World(level, self.seed, start=self.start, no_damage=self.no_damage)
        except UnknownCheckpointError as error:
            raise InputError(f"{self.start_place or self.level}: {error}.") from None


def ticks_in(holds: Holds) -> int:
    return sum(ticks for ticks, _ in holds)


def holds_of(inputs: Iterable[Controls]) -> Holds:
    return tuple((len(list(run)), controls) for controls, run in groupby(inputs))


def run(replay: Replay, world: World) -> Iterator[None]:
    """Step the world through the replay, pausing after each tick."""
    for controls in replay.inputs():
        if world.outcome != "playing":
            return
        world.step(controls)
        yield


def play(replay: Replay, level: Level) -> World:
    """The world as the replay leaves it."""
    world = replay.new_world(level)
    for _ in run(replay, world):
        pass
    return world
