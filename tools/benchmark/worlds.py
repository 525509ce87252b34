"""What the simulation costs, and how that grows with the cast and with the level."""

import tracemalloc
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.inspector.rewind import KEYFRAME_TICKS, KEYFRAMES, Timeline
from game.paths import campaign_levels, shipped_replay
from game.replay import Replay, play, read_replay
from game.screens.game import Game
from game.testing import Player
from game.testing.sketch import sketch_level
from game.tiled import load_level
from game.world.controls import NOTHING
from game.world.level import Level, Spawn
from game.world.units import TICK, TILE
from game.world.world import World
from tools.benchmark.maps import first_level, lengthened
from tools.benchmark.measure import (
    FRAME_MS,
    Result,
    compared,
    cpu_time,
    duration,
    fastest,
    percentile,
)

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
        played = len(list(replay.inputs())) * TICK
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
    game.start(replace(load_level(path), level=arena(CROWD)), Replay(path))
    return game


def crowd() -> list[Result]:
    game = crowded_game()
    times = [cpu_time(partial(_frame, game)) for _ in range(CROWD_TICKS)]
    figures, slow = f"median {duration(median(times))}", percentile(times, 0.99) * 1000
    return [Result(f"Frame with {CROWD} enemies on screen, 99%", figures, slow, "ms", FRAME_MS)]


def more_enemies() -> list[Result]:
    worlds = [World(arena(count), no_damage=True) for count in (CROWD, CROWD // 10)]
    times = [[cpu_time(world.step) for world in worlds] for _ in range(CROWD_TICKS)]
    many, few = (sum(column) / CROWD_TICKS for column in zip(*times, strict=True))
    return [compared("10x the enemies: tick", many, few, at_most=12)]


def longer_level() -> list[Result]:
    """The same inputs in both, and each takes a tick in turn."""
    replay = read_replay(shipped_replay(first_level().stem))
    with TemporaryDirectory() as folder:
        levels = [load_level(lengthened(replay.level, times, Path(folder))) for times in (10, 1)]
    inputs = list(replay.inputs())
    worlds = [replay.new_world(each.level) for each in levels]
    ticks = [[cpu_time(partial(world.step, held)) for world in worlds] for held in inputs]
    games = [Player().game for _ in levels]
    for game, loaded in zip(games, levels, strict=True):
        game.watch_replay(loaded, replay)
    frames = [[cpu_time(partial(_frame, game)) for game in games] for _ in inputs]
    results = []
    for name, times in ("tick", ticks), ("frame", frames):
        long, short = (sum(column) / len(inputs) for column in zip(*times, strict=True))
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
