"""Replays timed side by side, each in a process of its own and in any release."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tools.benchmark.measure import least_each

STOPWATCH = Path(__file__).with_name("stopwatch.py")
RUNS = 3
TURN_TICKS = 100


class Entry(NamedTuple):
    release: Path  # the folder that holds its `game`
    replay: Path


class Finish(NamedTuple):
    times: list[float]  # of each tick
    hash: str

    @property
    def mean(self) -> float:
        return fmean(self.times)


def race(entries: Sequence[Entry], runs: int = RUNS) -> list[Finish]:
    """Each tick's least time in any run. They take turns, so a busy machine slows all alike."""
    by_entry = zip(*(_run(entries) for _ in range(runs)), strict=True)
    return [Finish(least_each([run.times for run in each]), each[0].hash) for each in by_entry]


def _run(entries: Sequence[Entry]) -> list[Finish]:
    with ExitStack() as stack:
        processes = [stack.enter_context(_start(entry)) for entry in entries]
        times: list[list[float]] = [[] for _ in entries]
        while any(turns := [_take_turn(process) for process in processes]):
            for so_far, turn in zip(times, turns, strict=True):
                so_far += turn
        hashes = [process.communicate()[0].strip() for process in processes]
    return list(map(Finish, times, hashes))


def _start(entry: Entry) -> subprocess.Popen[str]:
    settings = os.environ | {"PYTHONPATH": str(entry.release), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-P", str(STOPWATCH), str(entry.replay)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=settings, stdin=pipe, stdout=pipe, text=True)


def _take_turn(process: subprocess.Popen[str]) -> list[float]:
    assert process.stdin is not None
    assert process.stdout is not None
    print(TURN_TICKS, file=process.stdin, flush=True)
    times: list[float] = json.loads(process.stdout.readline())
    return times
