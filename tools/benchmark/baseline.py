"""The simulation against release 1's, which must also reach the same hashes."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.paths import classic_levels, shipped_replay
from tools.benchmark import arenas, release_1
from tools.benchmark.measure import Result, compared, duration
from tools.benchmark.race import Entry, race
from tools.benchmark.release_1 import CHECKOUT

RUNS = 2
CROWD = 500
CROWD_TICKS = 300
CROWD_SPEED_UP = 1.5


def classic() -> list[Result]:
    with release_1.unpacked() as old:
        return [
            result
            for level in classic_levels()
            for result in speed_up(f"Headless, classic {level}", shipped_replay(level), old, 1)
        ]


def crowd() -> list[Result]:
    with release_1.unpacked() as old, TemporaryDirectory() as folder:
        replay = arenas.crowd(CROWD).save_with_replay(Path(folder, "a.replay"), str(CROWD_TICKS))
        return list(speed_up(f"Tick with {CROWD} enemies", replay, old, CROWD_SPEED_UP))


def speed_up(measure: str, replay: Path, old: Path, at_least: float) -> Iterator[Result]:
    then, now = race([Entry(old, replay), Entry(CHECKOUT, replay)], RUNS)
    result = compared(f"{measure}: speed-up", then.mean, now.mean)
    figures = f"{duration(now.mean)}; release 1, {duration(then.mean)}"
    yield result._replace(figures=figures, at_least=at_least)
    if then.hash != now.hash:
        yield Result(f"{measure}: hashes that differ", f"{now.hash}, {then.hash}", 1, "", at_most=0)
