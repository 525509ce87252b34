"""Best-first search of the real simulation.

A position is ranked by what remains to do and what it cost to get there.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from game.engine.buttons import Controls
from game.engine.simulation import Entity, Snapshot, Snapshots
from game.engine.units import TILE
from game.solver.frontier import Frontier, Place
from game.solver.goal import Goal
from game.solver.moves import Move, distance_to_territory, long_waits, patient_moves, usual_moves
from game.world.world import World

# Costs, in squares of running.
PER_TICK, HURT, DEFEAT, FINISH = 0.02, 50, -3.5, 10
REVISIT_GROUND, REVISIT_AIR, SECOND_LOOK = 0.7, 2.5, 1.5
# A boss can be hurt only now and then, so for a while after each blow, surviving is progress.
PER_FIGHTING_TICK, FIGHT_PATIENCE = -0.06, 900

# After so many positions without progress, it explores half the time; then it accepts harm.
GUIDE_PATIENCE, HARM_PATIENCE = 250, 1500

NEAR_PLATFORM, NEAR_ENEMY, RIDE = 10 * TILE, 9 * TILE, 3 * TILE
TIMELESS = ("checkpoint", "exit", "powerup", "spring")
SNAPSHOTS_KEPT, KEEP_EVERY = 3000, 24


class Referee:
    """Lets a caller put a price on ways of playing. This one allows everything."""

    wall_jumps = True  # whether the guide may count on them

    def begin(self, world: World) -> Any:
        """An immutable note, which the search carries along each route."""
        return None

    def watch(self, note: Any, world: World) -> tuple[Any, float]:
        """After each tick: the new note, and a fine in squares of running. `inf` forbids."""
        return note, 0


class Grain(NamedTuple):
    ticks: int  # in one move
    pixels: int  # positions closer than this count as one
    speed: int  # likewise


class Progress(NamedTuple):
    positions: int  # tried so far
    nearest: tuple[int, int]  # the hero's feet in the best of them
    locks: int  # the bosses that still stood there


@dataclass(slots=True, eq=False)
class _Node:
    parent: "_Node | None"
    inputs: tuple[Controls, ...]  # from the parent to here
    note: Any
    cost: float = 0
    fines: float = 0  # the part of the cost that came from harm and the referee
    depth: int = 0
    last_blow: tuple[float | None, int] = (None, 0)  # the boss's gauge, and since which tick
    is_expanded: bool = False
    snapshot: Snapshot | None = None


class Search:
    def __init__(
        self, world: World, goal: Goal, referee: Referee, is_done: Callable[[], bool]
    ) -> None:
        self._world, self._goal, self._referee, self._is_done = world, goal, referee, is_done
        self._snapshots = Snapshots(world)
        self._start = self._snapshots.take()
        self._start_note = referee.begin(world)
        self._least, self._improved_at = inf, 0
        self.progress = Progress(0, (world.hero.x, world.hero.y), len(world.guardians))
        self.reached: set[tuple[int, int]] = set()  # the middle of the hero, in half squares
        self._nearest = _Node(None, (), None)
        self.solution: list[Controls] | None = None

    @property
    def stalled_for(self) -> int:
        """How many positions it has tried since it last got nearer."""
        return self.progress.positions - self._improved_at

    def nearest_route(self) -> list[Controls]:
        return _route_to(self._nearest)

    def run(self, grain: Grain) -> Iterator[None]:
        """Pauses after each position. It ends with a `solution`, or with no move left to try."""
        self._grain = grain
        self._frontier: Frontier[_Node] = Frontier()
        self._seen: dict[Hashable, float] = {}
        self._held: list[tuple[Place[_Node], float, _Node]] = []  # just hurt or fined
        self._recent: OrderedDict[_Node, None] = OrderedDict()
        self._snapshots.restore(self._start)
        self._add(_Node(None, (), self._start_note, snapshot=self._start))
        while (self._frontier or self._held) and self.solution is None:
            stalled_for = self.stalled_for
            if not self._frontier or (stalled_for and stalled_for % HARM_PATIENCE == 0):
                while self._held:
                    self._frontier.push(*self._held.pop())
            explore = stalled_for > GUIDE_PATIENCE and stalled_for % 2 == 1
            place, rank, node = self._frontier.pop(explore)
            if not node.is_expanded and place.revisit == REVISIT_GROUND:
                self._frontier.push(place, rank + SECOND_LOOK, node)
            self._expand(node, place)
            self.progress = self.progress._replace(positions=self.progress.positions + 1)
            yield

    def _expand(self, node: _Node, place: Place[_Node]) -> None:
        snapshot = self._return_to(node)
        if self._is_done():
            self.solution = _route_to(node)
            return
        hero, near, ticks = self._world.hero, self._near(), self._grain.ticks
        if node.is_expanded:
            moves = list(patient_moves(hero, near, ticks))
            place.second_looks += 1
            if place.second_looks.bit_count() == 1:  # the 1st, 2nd, 4th, 8th...
                moves += long_waits(hero, near)
        else:
            moves = list(usual_moves(hero, near, ticks))
        node.is_expanded = True
        for index, move in enumerate(moves):
            if index:
                self._snapshots.restore(snapshot)
            child = self._try(node, move)
            if move.otherwise and (child is None or child.fines > node.fines):
                self._snapshots.restore(snapshot)
                child = self._try(node, move.otherwise)
            if child:
                self._add(child)

    def _try(self, node: _Node, move: Move) -> _Node | None:
        """Play a move. None if it costs a life or is forbidden."""
        world, hero, watch = self._world, self._world.hero, self._referee.watch
        note, fines, ticks = node.note, 0.0, 0
        health, defeats = hero.health, world.defeats
        for controls in move.inputs:
            world.step(controls)
            ticks += 1
            note, fine = watch(note, world)
            if not hero.is_alive() or fine == inf:
                return None
            fines += fine
            if self._is_done() or (move.until and move.until()):
                break
        fines += HURT * max(health - hero.health, 0)
        boss = self._goal.opponent() if len(world.guardians) else None
        gauge = boss.gauge() if boss else None
        last_blow = node.last_blow if gauge == node.last_blow[0] else (gauge, world.ticks)
        is_fighting = boss and world.ticks - last_blow[1] < FIGHT_PATIENCE
        cost = min(ticks, 24) * (PER_FIGHTING_TICK if is_fighting else PER_TICK)
        cost += (
            move.cost + fines + DEFEAT * (world.defeats > defeats and not world.ember.ticks_left)
        )
        inputs = move.inputs[:ticks]
        return _Node(
            node, inputs, note, node.cost + cost, node.fines + fines, node.depth + 1, last_blow
        )

    def _add(self, node: _Node) -> None:
        """Queue the position that the world is in, unless one like it has been seen."""
        world, hero = self._world, self._world.hero
        is_done = self._is_done()
        key = is_done or self._likeness()
        if self._seen.get(key, inf) <= node.fines:
            return
        self._seen[key] = node.fines
        remaining = self._goal.remaining() - (FINISH if is_done else 0)
        is_standing = hero.has_landed()
        self.reached.add((hero.x // 8, (hero.y - hero.height // 2) // 8))
        is_fined = node.parent is not None and node.fines > node.parent.fines
        if is_standing and remaining < self._least and not is_fined:
            self._improved_at = self.progress.positions
            self._least, self._nearest = remaining, node
            self.progress = Progress(
                self.progress.positions, (hero.x, hero.y), len(world.guardians)
            )

        gauge, since = node.last_blow
        moment = None if gauge is None else (gauge, min(world.ticks - since, FIGHT_PATIENCE) // 24)
        where = (
            hero.x // TILE,
            hero.y // TILE,
            is_standing,
            hero.controller.air_jumps,
            len(world.guardians),
        )
        revisit = REVISIT_GROUND if is_standing else REVISIT_AIR
        # A ledge deserves a fresh look once a platform has come.
        has_ride = any(
            it.kind == "platform" and hero.is_within(it, RIDE) for it in world.roster.platforms
        )
        place = self._frontier.place((where, moment, has_ride), revisit)
        if is_fined:
            self._held.append((place, remaining + node.cost, node))
        else:
            self._frontier.push(place, remaining + node.cost, node)

    def _near(self) -> list[Entity]:
        """The entities that could soon matter to the hero."""
        world, hero = self._world, self._world.hero
        return [
            *(
                it
                for it in world.roster.platforms
                if distance_to_territory(hero, it) < NEAR_PLATFORM
            ),
            *(
                it
                for it in world.roster.others
                if it.kind not in TIMELESS
                and (hero.is_within(it, NEAR_ENEMY) or it.gauge() is not None)
            ),
        ]

    def _likeness(self) -> Hashable:
        hero, (_, pixels, speed) = self._world.hero, self._grain
        others = tuple(
            (it.x // 12, it.y // 12, it.facing, it.state, it.gauge(), _age(it))
            for it in self._near()
        )
        motion = (
            hero.x // pixels,
            hero.y // pixels,
            round(hero.velocity_x / speed),
            round(hero.velocity_y / speed),
        )
        powers = (
            hero.controller.air_jumps,
            hero.controller.jump_hold_ticks > 0,
            hero.height,
            hero.health,
            hero.state == "attack",
        )
        return motion, powers, len(self._world.guardians), self._world.ember.ticks_left > 0, others

    def _return_to(self, node: _Node) -> Snapshot:
        """Put the world in a node's position. Few nodes keep a snapshot, to save memory."""
        trail = []
        base = node
        while base.snapshot is None and base.parent:
            trail.append(base)
            base = base.parent
        assert base.snapshot, "the root keeps its snapshot"
        self._snapshots.restore(base.snapshot)
        for each in reversed(trail):
            for controls in each.inputs:
                self._world.step(controls)
        if node.snapshot is None:
            node.snapshot = self._snapshots.take()
            if node.depth % KEEP_EVERY:
                self._recent[node] = None
            if len(self._recent) > SNAPSHOTS_KEPT:
                self._recent.popitem(last=False)[0].snapshot = None
        return node.snapshot


def _age(entity: Entity) -> int:
    """Roughly how long it has been in a state that may end by itself."""
    return (
        0
        if entity.state in ("intact", "patrol", "chase")
        else min(entity.ticks_in_state, 240) // 12
    )


def _route_to(node: _Node) -> list[Controls]:
    moves = []
    while node.parent:
        moves.append(node.inputs)
        node = node.parent
    return [controls for inputs in reversed(moves) for controls in inputs]
