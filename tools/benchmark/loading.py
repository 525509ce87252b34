"""Loading maps, against a smaller map and against pytmx by itself."""

import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytmx

from game.paths import find_level
from game.tiled import load_level
from tools.benchmark.maps import first_level, lengthened, with_coins
from tools.benchmark.measure import Result, compared, fastest

ROUNDS = 3
COINS = 5000


def loading() -> list[Result]:
    pygame.display.set_mode((1, 1))  # for pytmx
    with TemporaryDirectory() as folder:
        paths = [lengthened(first_level(), times, Path(folder)) for times in (1, 10)]
        starter = find_level("starter")
        paths += [with_coins(starter, count, Path(folder)) for count in (COINS // 10, COINS)]
        loaders = load_level, pytmx.load_pygame
        times = fastest([partial(load, str(path)) for path in paths for load in loaders], ROUNDS)
        less, more = map(_peak_megabytes, paths[:2])
    small, plain_small, large, plain_large, few_coins, _, coins, plain_coins = times
    sizes = f"{more:.1f} MB against {less:.1f} MB"
    return [
        compared("Loading 10x the map: time", large, small, at_most=12),
        Result("Loading 10x the map: memory", sizes, more / less, at_most=12),
        compared("Loading level 1, against pytmx", small, plain_small, at_most=1.5),
        compared("Loading 10x the map, against pytmx", large, plain_large, at_most=1.5),
        # No target, as pytmx neither places nor checks an object.
        compared(f"Loading {COINS:,} objects, against pytmx", coins, plain_coins),
        compared("Loading 10x the objects", coins, few_coins, at_most=12),
    ]


def _peak_megabytes(path: Path) -> float:
    tracemalloc.start()
    load_level(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20
