"""How the cost of a tick and of a frame grows with the cast and with the level."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.paths import shipped_replay
from game.replay import Replay, read_replay
from game.screens.game import Game
from game.testing import Player
from game.tiled import LoadedLevel, load_level
from tools.benchmark import arenas
from tools.benchmark.arenas import Arena
from tools.benchmark.maps import first_level, lengthened
from tools.benchmark.measure import (
    FRAME_MS,
    Result,
    Work,
    compared,
    cpu_time,
    duration,
    least_each,
    mean_steps,
    percentile,
)
from tools.benchmark.race import RUNS, Entry, Finish, race
from tools.benchmark.release_1 import CHECKOUT, NoRelease1Error, unpacked

MANY = 500
FEW = MANY // 10
TICKS = 300
LIFT_TICKS = 60  # release 1 is slow at these
LEVEL_TICKS = 1500
PACING = "\n".join(["40 right", "40 left"] * 2)  # so that a chaser's goal keeps changing


def crowded_game() -> Game:
    """The crowd, in front of the first level's scenery."""
    with TemporaryDirectory() as folder:
        level = load_level(arenas.crowd(MANY).save(Path(folder, "crowd.tmx"))).level
    game = Player().game
    game.change_settings(no_damage=True)
    game.session.start(replace(load_level(first_level()), level=level), Replay(first_level()))
    return game


def crowded_frame() -> list[Result]:
    def frames() -> list[float]:
        game = crowded_game()
        return [cpu_time(partial(_frame, game)) for _ in range(TICKS)]

    times = least_each([frames() for _ in range(RUNS)])
    figures = f"median {duration(median(times))}"
    slow = percentile(times, 0.99) * 1000
    return [Result(f"Frame with {MANY} enemies on screen, 99%", figures, slow, "ms", FRAME_MS)]


def more_enemies() -> list[Result]:
    many, few = _race(CHECKOUT, [arenas.crowd(MANY), arenas.crowd(FEW)], str(TICKS))
    return [compared("10x the enemies: tick", many.mean, few.mean, at_most=12)]


def more_lifts() -> list[Result]:
    halls = [arenas.lifts(MANY), arenas.lifts(FEW)]
    many, few = _race(CHECKOUT, halls, str(LIFT_TICKS))
    results = [compared("10x the lifts and walkers: tick", many.mean, few.mean, at_most=15)]
    try:
        with unpacked() as old:
            many, few = _race(old, halls, str(LIFT_TICKS), runs=1)
    except NoRelease1Error as error:
        return [*results, Result("The same in release 1", str(error))]
    return [*results, compared("The same in release 1", many.mean, few.mean)]


def longer_sight() -> list[Result]:
    loaded = load_level(first_level())
    frame = median(least_each([list(map(cpu_time, _frames(loaded))) for _ in range(RUNS)]))
    fields = [arenas.far_sighted_chaser(is_sealed=each) for each in (True, False)]
    worst = max(max(each.times) for each in _race(CHECKOUT, fields, PACING))
    measure = "Chaser of range 100: worst tick, against a frame"
    results = [compared(measure, worst, frame, at_most=20)]
    try:
        with unpacked() as old:
            worst = max(max(each.times) for each in _race(old, fields, PACING, runs=1))
    except NoRelease1Error as error:
        return [*results, Result("The same in release 1", str(error))]
    return [*results, compared("The same in release 1", worst, frame)]


def longer_level() -> list[Result]:
    """The first level's replay, in that level and in ten copies of it side by side."""
    with TemporaryDirectory() as folder:
        levels = [load_level(lengthened(first_level(), times, Path(folder))) for times in (10, 1)]
    results = []
    for name, steps in ("tick", _ticks), ("frame", _frames):
        long, short = mean_steps([partial(steps, loaded) for loaded in levels], RUNS)
        results.append(compared(f"10x the level's length: {name}", long, short, at_most=1.3))
    return results


def _race(release: Path, maps: list[Arena], holds: str, runs: int = RUNS) -> list[Finish]:
    with TemporaryDirectory() as folder:
        replays = [
            arena.save_with_replay(Path(folder, f"{number}.replay"), holds)
            for number, arena in enumerate(maps)
        ]
        return race([Entry(release, replay) for replay in replays], runs)


def _first_replay() -> Replay:
    return read_replay(shipped_replay(first_level().stem))


def _ticks(loaded: LoadedLevel) -> list[Work]:
    replay = _first_replay()
    world = replay.new_world(loaded.level)
    return [partial(world.step, controls) for controls in list(replay.inputs())[:LEVEL_TICKS]]


def _frames(loaded: LoadedLevel) -> list[Work]:
    game = Player().game
    game.session.watch_replay(loaded, _first_replay())
    return [partial(_frame, game)] * LEVEL_TICKS


def _frame(game: Game) -> None:
    game.tick()
    game.draw()
