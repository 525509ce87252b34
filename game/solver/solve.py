"""One attempt at a level: rule out the impossible, search, then check the result."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from game.engine.buttons import Controls
from game.engine.replays import holds_of
from game.engine.simulation import Level
from game.replay import Replay, play
from game.solver.goal import Goal
from game.solver.search import Grain, Progress, Referee, Search
from game.solver.walls import is_walled_off
from game.world.report import world_hash
from game.world.world import World

Verdict = Literal["solved", "no_exit", "walled_off", "out_of_time", "out_of_moves"]

GRAINS = (Grain(ticks=6, pixels=6, speed=75), Grain(ticks=3, pixels=3, speed=50))
LOOK_ROUND = 400  # positions spent at a proved wall, only to show how near one can get
INERT = ("coin", "dispenser", "sign")  # they never move the hero, so the search leaves them out


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict
    progress: Progress
    replay: Replay | None = None  # if solved
    route: Sequence[tuple[int, int]] = ()  # the hero's feet, to the goal or the nearest position
    reached: Collection[tuple[int, int]] = field(default=(), repr=False)  # map pixels


def solve(
    level: Level,
    blank: Replay,
    seconds: float,
    *,
    until: Collection[str] = (),
    referee: Referee | None = None,
    report: Callable[[Progress], object] | None = None,
) -> Attempt:
    """Fill in `blank`, which gives the seed and the start, with inputs that lose no life.

    They win the level, or reach one of the checkpoints named in `until`.
    """
    deadline = time.monotonic() + seconds
    referee = referee or Referee()
    world = _lean_world(level, blank)

    def is_late() -> bool:
        return time.monotonic() > deadline

    goal = Goal(world, wall_jumps=referee.wall_jumps, is_late=is_late)
    search = Search(world, goal, referee, lambda: _has_arrived(world, until))
    if not goal.exits:
        return Attempt("no_exit", search.progress)
    exits = [each.box for each in goal.exits]
    is_shut = not until and is_walled_off(level.terrain, world.hero.box, exits)

    verdict: Verdict = "walled_off" if is_shut else "out_of_moves"
    for _ in (step for grain in GRAINS if search.solution is None for step in search.run(grain)):
        if report:
            report(search.progress)
        if is_shut and (search.stalled_for > LOOK_ROUND or is_late()):
            break
        if is_late():
            verdict = "out_of_time"
            break

    reached = [(x * 8 + 4, y * 8 + 4) for x, y in search.reached]
    if search.solution is None:
        route = _trace(level, blank, search.nearest_route())
        return Attempt(verdict, search.progress, None, route, reached)
    replay = _verified(level, replace(blank, holds=holds_of(search.solution)), until)
    return Attempt(
        "solved", search.progress, replay, _trace(level, blank, search.solution), reached
    )


def _lean_world(level: Level, blank: Replay) -> World:
    """The level itself stays whole, as the size of its cast decides who sleeps."""
    world = blank.new_world(level)
    world.roster.entities = tuple(each for each in world.entities if each.kind not in INERT)
    world.place_player(*(world.checkpoint or world.hero).home)  # looks again at who is awake
    return world


def _has_arrived(world: World, until: Collection[str]) -> bool:
    return world.outcome == "won" or bool(world.checkpoint and world.checkpoint.name in until)


def _verified(level: Level, replay: Replay, until: Collection[str]) -> Replay:
    world = play(replay, level)
    if world.deaths or not _has_arrived(world, until):
        raise RuntimeError(
            "The route that the search found fails in a fresh world. Some entity keeps data "
            "that a snapshot misses: see game/world/snapshot.py."
        )
    return replace(replay, hash=world_hash(world))


def _trace(level: Level, blank: Replay, inputs: Sequence[Controls]) -> list[tuple[int, int]]:
    world = _lean_world(level, blank)
    route = [(world.hero.x, world.hero.y)]
    for controls in inputs:
        world.step(controls)
        route.append((world.hero.x, world.hero.y))
    return route
