"""One attempt at a level: rule out the impossible, search, then check the result."""

import gc
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal, NamedTuple

from game.engine.buttons import Controls
from game.engine.replays import holds_of
from game.engine.simulation import Entity, Level
from game.replay import Replay
from game.solver.budget import share_of
from game.solver.errands import Errands
from game.solver.goal import Goal, Guides
from game.solver.search import DOT, Grain, Player, Referee
from game.solver.walls import is_walled_off
from game.world.world import World

Verdict = Literal["solved", "no_exit", "walled_off", "out_of_time", "out_of_moves", "out_of_room"]

GRAINS = (Grain(ticks=6, pixels=6, speed=75), Grain(ticks=3, pixels=3, speed=50))
LOOK_ROUND = 400  # positions spent at a proved wall, only to show how near one can get
MAX_NODES = 60_000  # positions kept by one round of searching
LARGE_CAST = 1000  # entities
# They open no shipped door, so the search is quicker without them. A new door may count coins.
BYSTANDERS = ("coin", "dispenser", "sign", "leaf")
BYSTANDER_PATIENCE = 4000  # positions without progress, before it brings them back


class Progress(NamedTuple):
    positions: int  # tried so far
    nearest: tuple[int, int]  # the hero's feet in the best of them
    locks: int  # the bosses that still stood there


@dataclass(frozen=True)
class Attempt:
    """What a search came to."""

    verdict: Verdict
    progress: Progress
    replay: Replay | None = None  # if solved
    inputs: Sequence[Controls] = field(default=(), repr=False)  # to the goal or the nearest place
    route: Sequence[tuple[int, int]] = field(default=(), repr=False)  # the hero's feet on the way
    reached: Collection[tuple[int, int]] = field(default=(), repr=False)  # map pixels


class _Aim(NamedTuple):
    """What counts as arriving."""

    until: Collection[str]
    touch: str | None

    def needs(self, entity: Entity) -> bool:
        return entity.name == self.touch

    def goal_in(self, world: World, guides: Guides) -> Goal:
        names = self.until if self.touch is None else [self.touch]
        targets = tuple(each for each in world.entities if each.name in names)
        if self.touch is None and not (targets and world.guardians):
            targets += tuple(each for each in world.entities if each.is_goal)
        return Goal(world, guides, targets, self.test_for(world), bosses_first=not names)

    def test_for(self, world: World) -> Callable[[], bool]:
        if self.touch is not None:
            target = next(each for each in world.entities if each.name == self.touch)
            return lambda: world.hero.overlaps(target)

        def has_arrived() -> bool:
            checkpoint = world.checkpoint
            return world.outcome == "won" or bool(checkpoint and checkpoint.name in self.until)

        return has_arrived


def solve(
    level: Level,
    blank: Replay,
    seconds: float,
    *,
    until: Collection[str] = (),
    touch: str | None = None,
    lead: Sequence[Controls] = (),
    referee: Referee | None = None,
    report: Callable[[Progress], object] | None = None,
    patience: float = inf,
) -> Attempt:
    """Fill in `blank`, which gives the seed and the start, with inputs that lose no life.

    They win the level, or reach one of the checkpoints named in `until`. With `touch`, they reach
    the entity of that name instead. `lead` is an earlier route, of which it keeps what helps.
    It stops after `seconds` by the clock, or `patience` seconds of work without progress.
    """
    deadline = time.monotonic() + seconds
    referee = referee or Referee()
    aim = _Aim(until, touch)

    def is_late() -> bool:
        return time.monotonic() > deadline

    world = _new_world(level, blank)
    progress = Progress(0, (world.hero.x, world.hero.y), len(world.guardians))
    boxes = [each.box for each in world.entities if (each.name == touch if touch else each.is_goal)]
    if not boxes:
        return Attempt("no_exit", progress)
    is_shut = not until and is_walled_off(level.terrain, world.hero.box, boxes)
    has_bystanders = any(each.kind in BYSTANDERS for each in world.entities)
    rounds = [(grain, False) for grain in GRAINS]
    if has_bystanders:
        rounds.insert(0, (GRAINS[0], True))
    del world  # each round makes its own

    verdict: Verdict = "out_of_moves"
    reached: set[tuple[int, int]] = set()
    for grain, is_lean in rounds:
        world = lean_world(level, blank, keep=aim.needs) if is_lean else _new_world(level, blank)
        player = Player(world, referee, grain)
        player.reached = reached
        guides = Guides(world, wall_jumps=referee.wall_jumps, is_late=is_late)
        errands = Errands(player, guides, aim.goal_in(world, guides))
        verdict = "out_of_moves"
        nearest = None
        for _ in errands.run(lead):
            progress = Progress(progress.positions + 1, errands.nearest.feet, errands.locks)
            if errands.nearest is not nearest:
                nearest = errands.nearest
                gives_up_at = time.process_time() + patience
            if report:
                report(progress)
            has_looked_round = is_shut and errands.stalled_for > LOOK_ROUND
            if is_late() or has_looked_round or time.process_time() > gives_up_at:
                verdict = "out_of_time"
                break
            if player.nodes_kept > share_of(MAX_NODES, level):
                verdict = "out_of_room"
                break
            if is_lean and errands.stalled_for > BYSTANDER_PATIENCE:
                break
        lead = (errands.solution or errands.nearest).route()
        if errands.solution:
            verdict = "solved"
        elif is_shut:
            verdict = "walled_off"
        del world, player, guides, errands, nearest
        if verdict in ("solved", "walled_off", "out_of_time"):
            break
        gc.collect()  # they refer to each other, and the next round needs their memory

    route, hash_ = _play_afresh(level, blank, lead, aim if verdict == "solved" else None)
    replay = replace(blank, holds=holds_of(lead), hash=hash_) if verdict == "solved" else None
    dots = [(x * DOT + DOT // 2, y * DOT + DOT // 2) for x, y in reached]
    return Attempt(verdict, progress, replay, lead, route, dots)


def lean_world(level: Level, blank: Replay, keep: Callable[[Entity], bool]) -> World:
    """One without bystanders. The level stays whole, as its size decides who sleeps."""
    world = _new_world(level, blank)
    world.roster.entities = tuple(
        each for each in world.entities if each.kind not in BYSTANDERS or keep(each)
    )
    world.place_player(*world.starting_place())  # looks again at who is awake
    return world


def _new_world(level: Level, blank: Replay) -> World:
    """A large world takes so much memory that the last one must be freed first."""
    if len(level.spawns) > LARGE_CAST:
        gc.collect()
    return blank.new_world(level)


def _play_afresh(
    level: Level, blank: Replay, inputs: Sequence[Controls], aim: _Aim | None
) -> tuple[list[tuple[int, int]], str]:
    """The hero's feet on each tick, and the last hash. With an aim, it checks the arrival."""
    world = _new_world(level, blank)
    has_arrived = aim.test_for(world) if aim else None
    route = [(world.hero.x, world.hero.y)]
    for controls in inputs:
        world.step(controls)
        route.append((world.hero.x, world.hero.y))
    if has_arrived and (world.deaths or not has_arrived()):
        raise RuntimeError(
            "The route that the search found fails in a fresh world. Some entity keeps data "
            "that a snapshot misses: see game/engine/simulation/snapshot.py."
        )
    return route, world.hash()
