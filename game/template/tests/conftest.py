"""Keeps the tests silent and unseen, and fails a full run that never took some rule."""

import os

import pytest

from app import Game
from engine.fsm.coverage import Coverage
from engine.replays import Replay
from engine.simulation import Spawn
from support import Stage
from world import CAST, LEVEL_ORDER, LEVELS

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# pytest's names for the options that choose some of the tests: paths, -k, -m, --lf and so on.
NARROWING_OPTIONS = ("file_or_dir", "keyword", "markexpr", "lf", "deselect", "ignore", "stepwise")


def own_machines():
    """One of each machine that is written in this game rather than in the engine."""
    world = Stage("@\n#").world
    for name, kind in CAST.items():
        if not kind.__module__.startswith("engine."):
            yield from kind(world, Spawn(name, name, 8, 16)).machines
    yield Game(Replay(LEVELS.find(LEVEL_ORDER[0]))).machine


def is_full_run(config):
    return not any(config.getoption(name, None) for name in NARROWING_OPTIONS)


@pytest.fixture(scope="session", autouse=True)
def every_rule_is_taken(request):
    with Coverage() as coverage:
        yield
    # A test that failed may have stopped short of its rules, and its own message says more.
    if is_full_run(request.config) and not request.session.testsfailed:
        missing = [f"{it.name}: {rule}" for it in own_machines() for rule in coverage.missing(it)]
        if missing:
            pytest.fail("\n".join(["No test took these rules:", *missing]), pytrace=False)
