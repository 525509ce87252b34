"""Best-first search of the real simulation.

A position is ranked by what remains to do and what it cost to get there.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from math import inf
from typing import Any, NamedTuple

from game.engine.props import Platform
from game.engine.simulation import Entity
from game.engine.units import TILE
from game.solver.frontier import Frontier, Place
from game.solver.goal import Goal
from game.solver.guide import has_foothold
from game.solver.moves import Move, Moves, distance_to_territory
from game.solver.situation import Situations
from game.solver.squares import is_gate
from game.solver.tree import Node, Tree
from game.world.world import World

# Costs, in squares of running.
PER_TICK = 0.02
HURT = 50
DEFEAT = -3.5  # a reward, as a beaten enemy is out of the way
FINISH = 10  # taken off the rank of a position that has reached the goal
REVISIT_GROUND = 0.7
REVISIT_AIR = 2.5
SECOND_LOOK = 1.5  # before a foothold is tried again, with slower moves
# A boss can be hurt only now and then, so for a while after each blow, surviving is progress.
PER_FIGHTING_TICK = -0.06
FIGHT_PATIENCE = 900  # ticks
ASSAULT_EVERY = 36  # ticks
MOMENT = 24  # ticks; a longer move costs no more than this

# After so many positions without progress, it explores half the time; then it accepts harm.
GUIDE_PATIENCE = 250
HARM_PATIENCE = 1500

NEAR_PLATFORM = 10 * TILE
NEAR_ENTITY = 9 * TILE
RIDE = 3 * TILE
DOT = 8  # pixels between the places that a picture marks
SLOW_MOVE_REPEATS = 3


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
    """How finely a round of searching moves, and tells positions apart."""

    ticks: int  # in one move
    pixels: int  # positions closer than this count as one
    speed: int  # likewise


class Player:
    """Plays moves in one world, for any number of searches."""

    def __init__(self, world: World, referee: Referee, grain: Grain) -> None:
        self.world = world
        self.grain = grain
        self.tree = Tree(world, referee.begin(world))
        self.situations = Situations(world)
        self.moves = Moves(world.hero, self.situations, grain.ticks)
        self.reached: set[tuple[int, int]] = set()  # the middle of the hero, in dots
        self.nodes_kept = 0
        self.gates = tuple(filter(is_gate, world.entities))
        self._referee = referee

    def play(self, node: Node, move: Move, goal: Goal) -> Node | None:
        """The world must be in the node's position. None if it costs a life or is forbidden."""
        world = self.world
        hero = world.hero
        watch = self._referee.watch
        note = node.note
        fines = 0.0
        inputs = []
        health = hero.health
        defeats = world.defeats
        for controls in move.inputs:
            world.step(controls)
            inputs.append(controls)
            note, fine = watch(note, world)
            if not hero.is_alive() or fine == inf:
                return None
            fines += fine
            if goal.is_done() or (move.until and move.until()):
                break
        fines += HURT * max(health - hero.health, 0)
        boss = goal.opponent() if world.guardians else None
        gauge = boss.gauge() if boss else None
        last_blow = node.last_blow if gauge == node.last_blow[0] else (gauge, world.ticks)
        is_fighting = boss and world.ticks - last_blow[1] < FIGHT_PATIENCE
        cost = move.cost + fines
        cost += min(len(inputs), MOMENT) * (PER_FIGHTING_TICK if is_fighting else PER_TICK)
        if world.defeats > defeats and not world.ember.ticks_left:
            cost += DEFEAT
        return Node(
            node,
            tuple(inputs),
            note,
            (hero.x, hero.y),
            has_foothold(hero),
            node.cost + cost,
            node.fines + fines,
            node.depth + 1,
            last_blow,
        )

    def near(self) -> list[Entity]:
        """The entities that could soon matter to the hero."""
        roster = self.world.roster
        hero = self.world.hero
        return [
            *(it for it in roster.platforms if distance_to_territory(hero, it) < NEAR_PLATFORM),
            *(
                it
                for it in roster.others
                if hero.is_within(it, NEAR_ENTITY) or it.gauge() is not None
            ),
        ]

    def shut_gates(self) -> tuple[bool, ...]:
        return tuple([gate.is_solid() for gate in self.gates])

    def motion(self) -> Hashable:
        """The hero's, to the grain."""
        hero = self.world.hero
        _, pixels, speed = self.grain
        return (
            hero.x // pixels,
            hero.y // pixels,
            round(hero.velocity_x / speed),
            round(hero.velocity_y / speed),
            hero.controller.air_jumps,
            hero.controller.jump_hold_ticks > 0,
            hero.height,
            hero.state if self.situations.manner(hero).is_timed else has_foothold(hero),
        )

    def likeness(self) -> int:
        """Equal for positions that are too alike to be worth trying both."""
        situations = self.situations
        others = tuple(map(situations.of_entity, self.near()))
        belongings = situations.of_belongings(self.world.hero)
        return hash((self.motion(), belongings, situations.of_world(), others))


class Search:
    """A search for one goal. `handicap` may mark some positions down."""

    def __init__(
        self, player: Player, goal: Goal, handicap: Callable[[float], float] | None = None
    ) -> None:
        self.goal = goal
        self.least = inf  # of what remained, in any position with a foothold
        self.nearest = player.tree.root  # that position
        self.stalled_for = 0  # the positions that it has tried since
        self._player = player
        self._handicap = handicap
        self._frontier: Frontier[Node] = Frontier()
        self._assaulted: set[Hashable] = set()
        self._seen: dict[int, float] = {}
        self._held: list[tuple[Place[Node], float, Node]] = []  # just hurt or fined

    def start_from(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self._player.tree.go_to(node)
            self.add(node.twin())

    def run(self) -> Iterator[Node | None]:
        """Pauses after each position, and gives those that reach the goal."""
        while self._frontier or self._held:
            stalled_for = self.stalled_for
            if not self._frontier or (stalled_for and stalled_for % HARM_PATIENCE == 0):
                while self._held:
                    self._frontier.push(*self._held.pop())
            explore = stalled_for > GUIDE_PATIENCE and stalled_for % 2 == 1
            place, rank, node = self._frontier.pop(explore)
            self._player.tree.go_to(node)
            self.stalled_for += 1
            if self.goal.is_done():
                yield node
                continue
            if node.is_standing and not node.is_expanded:
                self._frontier.push(place, rank + SECOND_LOOK, node)
            self._expand(node, place)
            yield None

    def _expand(self, node: Node, place: Place[Node]) -> None:
        player = self._player
        near = player.near()
        if node.is_expanded:
            moves = list(player.moves.patient(near))
            place.second_looks += 1
            if place.second_looks.bit_count() == 1:  # the 1st, 2nd, 4th, 8th...
                moves += player.moves.long_waits(near)
        else:
            moves = list(player.moves.usual(near))
        moves += self._assaults(node)
        node.is_expanded = True
        motion = player.motion()
        for index, move in enumerate(moves):
            if index:
                player.tree.go_to(node)
            child = player.play(node, move, self.goal)
            if move.otherwise and (child is None or child.fines > node.fines):
                player.tree.go_to(node)
                child = player.play(node, move.otherwise, self.goal)
            for _ in range(SLOW_MOVE_REPEATS):
                if child and self._is_creeping(motion, node, child):
                    child = player.play(child, Move(child.inputs[-1:] * MOMENT, 0), self.goal)
            if child:
                self.add(child)

    def _assaults(self, node: Node) -> Iterator[Move]:
        """They are long, so they are tried only once for each moment of a fight."""
        world = self._player.world
        boss = self.goal.opponent()
        if boss and node.is_standing:
            moment = (node.last_blow, boss.state, world.ticks // ASSAULT_EVERY)
            if moment not in self._assaulted:
                self._assaulted.add(moment)
                yield from self._player.moves.assaults(boss)

    def _is_creeping(self, motion: Hashable, node: Node, child: Node) -> bool:
        """Whether it moves, but too slowly for one move to show, as on ice or in water."""
        player = self._player
        hero = player.world.hero
        is_moving = child.feet != node.feet or hero.velocity_x != 0
        is_full_move = len(child.inputs) >= player.grain.ticks and child.fines == node.fines
        return is_moving and is_full_move and player.motion() == motion and not self.goal.is_done()

    def add(self, node: Node) -> None:
        """Queue the position that the world is in, unless one like it has been seen."""
        player = self._player
        world = player.world
        hero = world.hero
        key = player.likeness()
        is_done = self.goal.is_done()
        if not is_done and self._seen.get(key, inf) <= node.fines:
            return
        self._seen[key] = node.fines
        node.gates = hash(player.shut_gates())
        player.nodes_kept += 1
        player.reached.add((hero.x // DOT, (hero.y - hero.height // 2) // DOT))
        remaining = self.goal.remaining()
        rank = remaining + node.cost - (FINISH if is_done else 0)
        if self._handicap:
            rank += self._handicap(remaining)
        is_fined = node.parent is not None and node.fines > node.parent.fines
        if node.is_standing and remaining < self.least and not is_fined:
            self.least = remaining
            self.nearest = node
            self.stalled_for = 0

        place = self._place(node)
        if is_fined:
            self._held.append((place, rank, node))
        else:
            self._frontier.push(place, rank, node)

    def _place(self, node: Node) -> Place[Node]:
        world = self._player.world
        hero = world.hero
        gauge, since = node.last_blow
        fought_for = min(world.ticks - since, FIGHT_PATIENCE) // MOMENT
        # A ledge deserves a fresh look once a platform has come.
        has_ride = any(
            isinstance(it, Platform) and hero.is_within(it, RIDE) for it in world.roster.platforms
        )
        key = (
            hero.x // TILE,
            hero.y // TILE,
            node.is_standing,
            hero.controller.air_jumps,
            self._player.situations.other_states(hero),
            len(world.guardians),
            None if gauge is None else (gauge, fought_for),
            has_ride,
        )
        return self._frontier.place(key, REVISIT_GROUND if node.is_standing else REVISIT_AIR)
