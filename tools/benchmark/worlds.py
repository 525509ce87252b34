"""What the campaign's levels cost with no picture, and what the solver's search holds."""

import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.replays import ticks_in
from game.engine.simulation import Timeline
from game.engine.simulation.timeline import HISTORY_TICKS
from game.engine.units import TICK
from game.paths import campaign_levels, hidden_levels, shipped_replay
from game.replay import Replay, play, read_replay
from game.solver import solve
from game.tiled import load_level
from game.world.controls import NOTHING
from tools.benchmark.arenas import FIELD, hopeless_field
from tools.benchmark.measure import Result, duration, fastest
from tools.benchmark.memory import peak_megabytes

ROUNDS = 2
SOLVE_SECONDS = 25


def headless() -> list[Result]:
    levels = campaign_levels() + hidden_levels()
    replays = [read_replay(shipped_replay(level)) for level in levels]
    times = fastest([partial(play, each, load_level(each.level).level) for each in replays], ROUNDS)
    ticks = [time / ticks_in(each.holds) for each, time in zip(replays, times, strict=True)]
    slowest, level = max(zip(ticks, levels, strict=True))
    figures = f"{duration(slowest)} a tick in {level}"
    measure = "Headless, against real time: the slowest level"
    return [Result(measure, figures, TICK / slowest, at_least=100)]


def rewind() -> list[Result]:
    """In the level with the most entities, as tracing memory is slow."""
    level = max(campaign_levels(), key=lambda name: len(load_level(name).level.spawns))
    replay = read_replay(shipped_replay(level))
    world = replay.new_world(load_level(level).level)
    inputs = list(replay.inputs())
    inputs += [NOTHING] * (HISTORY_TICKS - len(inputs))  # until no more are kept
    tracemalloc.start()
    timeline = Timeline(world)
    timeline.expects_rewind = True  # as while the inspector is open
    for controls in inputs:
        timeline.step(controls)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return [Result("Rewind memory", f"in {level}", peak / 2**20, "MB", 30)]


def solver_memory() -> list[Result]:
    with TemporaryDirectory() as folder:
        path = hopeless_field().save(Path(folder, "field.tmx"))
        attempt = solve(load_level(path).level, Replay(path), SOLVE_SECONDS)
    measure = f"Peak memory of solve, open {FIELD} x {FIELD} map"
    figures = f"{attempt.progress.positions:,} positions in {SOLVE_SECONDS} s"
    return [Result(measure, figures, peak_megabytes(), "MB", 300)]
