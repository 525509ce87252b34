"""What the simulation costs, and how that grows with the cast and with the level."""

import tracemalloc
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.engine.replays import ticks_in
from game.engine.simulation import Level, Spawn, Timeline
from game.engine.simulation.timeline import KEYFRAME_TICKS, KEYFRAMES
from game.engine.units import TICK, TILE
from game.paths import campaign_levels, shipped_replay
from game.replay import Replay, play, read_replay
from game.screens.game import Game
from game.testing import Player
from game.testing.sketch import sketch_level
from game.tiled import LoadedLevel, load_level
from game.world.controls import NOTHING
from game.world.world import World
from tools.benchmark.maps import first_level, lengthened
from tools.benchmark.measure import (
    FRAME_MS,
    Result,
    Work,
    compared,
    cpu_time,
    duration,
    fastest,
    mean_steps,
    percentile,
)

RUNS = 3
CROWD = 500
CROWD_TICKS = 600
ENEMIES = ("walker", "walker", "walker", "chaser", "turret")
# One screen. The hero stays at the bottom left, where chasers can reach it and turrets see it.
ARENA = """
    ##############################
    #............................#
    #............................#
    #............................#
    #.##########################.#
    #............................#
    #............................#
    #............................#
    #.##########################.#
    #............................#
    #............................#
    #............................#
    #.##########################.#
    #............................#
    #............................#
    #@...........................#
    ##############################
"""


def headless() -> list[Result]:
    replays = [read_replay(shipped_replay(level)) for level in campaign_levels()]
    times = fastest([partial(play, each, load_level(each.level).level) for each in replays], 5)
    results = []
    for replay, time in zip(replays, times, strict=True):
        played = ticks_in(replay.holds) * TICK
        figures = f"{duration(played)} of play in {duration(time)}"
        results.append(
            Result(f"Headless, {replay.level.stem}", figures, played / time, at_least=100)
        )
    return results


def arena(enemies: int) -> Level:
    level = sketch_level(ARENA, {}, {})
    spawns = [
        Spawn(kind, f"{kind}{n}", 3 * TILE + n * 37 % (24 * TILE), (n % 4 + 1) * 4 * TILE)
        for n, kind in enumerate(islice(cycle(ENEMIES), enemies))
    ]
    return replace(level, spawns=(*level.spawns, *spawns))


def crowded_game() -> Game:
    """The arena, in front of the first level's scenery."""
    game, path = Player().game, first_level()
    game.change_settings(no_damage=True)
    game.session.start(replace(load_level(path), level=arena(CROWD)), Replay(path))
    return game


def crowd() -> list[Result]:
    game = crowded_game()
    times = [cpu_time(partial(_frame, game)) for _ in range(CROWD_TICKS)]
    figures, slow = f"median {duration(median(times))}", percentile(times, 0.99) * 1000
    return [Result(f"Frame with {CROWD} enemies on screen, 99%", figures, slow, "ms", FRAME_MS)]


def more_enemies() -> list[Result]:
    def ticks(enemies: int) -> list[Work]:
        return [World(arena(enemies), no_damage=True).step] * CROWD_TICKS

    many, few = mean_steps([partial(ticks, CROWD), partial(ticks, CROWD // 10)], RUNS)
    return [compared("10x the enemies: tick", many, few, at_most=12)]


def longer_level() -> list[Result]:
    """The first level's replay, in that level and in ten copies of it side by side."""
    replay = read_replay(shipped_replay(first_level().stem))
    with TemporaryDirectory() as folder:
        levels = [load_level(lengthened(replay.level, times, Path(folder))) for times in (10, 1)]

    def ticks(loaded: LoadedLevel) -> list[Work]:
        world = replay.new_world(loaded.level)
        return [partial(world.step, controls) for controls in replay.inputs()]

    def frames(loaded: LoadedLevel) -> list[Work]:
        game = Player().game
        game.session.watch_replay(loaded, replay)
        return [partial(_frame, game) for _ in replay.inputs()]

    results = []
    for name, steps in ("tick", ticks), ("frame", frames):
        long, short = mean_steps([partial(steps, loaded) for loaded in levels], RUNS)
        results.append(compared(f"10x the level's length: {name}", long, short, at_most=1.3))
    return results


def rewind() -> list[Result]:
    sizes = {level: _rewind_megabytes(level) for level in campaign_levels()}
    level = max(sizes, key=sizes.__getitem__)
    return [Result("Rewind memory", f"the most: {level}", sizes[level], "MB", 30)]


def _rewind_megabytes(level: str) -> float:
    """The replay, and then standing still if need be, until no more keyframes are kept."""
    replay = read_replay(shipped_replay(level))
    world = replay.new_world(load_level(replay.level).level)
    inputs = list(replay.inputs())
    inputs += [NOTHING] * (KEYFRAMES * KEYFRAME_TICKS - len(inputs))
    tracemalloc.start()
    timeline = Timeline(world)
    for controls in inputs:
        timeline.step(controls)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _frame(game: Game) -> None:
    game.tick()
    game.draw()
