"""What the bot knows of a level: the stops along its stored route, and the way to each."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace

from game.engine.physics.box import Hitbox
from game.engine.props import Trigger
from game.engine.replays import steps
from game.engine.simulation import Entity
from game.engine.units import TILE
from game.replay import Replay
from game.solver.guide import UNKNOWN, Guide, has_foothold
from game.solver.squares import Squares
from game.solver.toy import PHASES, Toy
from game.world.entity import Guardian
from game.world.events import Cue
from game.world.hero.tuning import HEARTS
from game.world.props.dispenser import Dispenser
from game.world.props.hob import Hob
from game.world.world import World

SPACING = 12 * TILE  # between plain stops
WITHIN_REACH = 2 * TILE
SPOT_SIZE = (8, 8)
NEVER = -1  # as the index of a stop

# In squares of running.
MARGIN = 8
NEAR_ENOUGH = 2.5
PER_DEED = 8  # how much doing one is worth, besides getting there
PER_BOSS = 200


@dataclass(eq=False)
class Stop:
    """A place to pass, or with `entity`, a deed to do there, such as throwing a switch."""

    spot: Hitbox
    entity: Entity | None = None
    is_done: Callable[[], bool] | None = None
    guide: Guide | None = None
    covered: float = 0  # the distance up to which that can be trusted
    lasts_until: int = NEVER  # the last stop that the route made for with the deed in effect
    leg: float = 0  # from the stop before
    rest: float = 0  # from here to the end


class Course:
    """The stops of one level, learnt by playing its replay in a world that is at its start."""

    def __init__(self, world: World, replay: Replay) -> None:
        self._world = world
        self.toy = Toy(Squares(world), wall_jumps=True)
        self.stops: list[Stop] = []
        self._noticed: set[Entity] = set()
        self._after_checkpoint: dict[Entity, int] = {}
        start = _spot_at(world.hero)
        self._follow(replay)
        for before, stop in zip([start, *(it.spot for it in self.stops)], self.stops, strict=False):
            stop.guide = Guide(self.toy, [stop.spot.box], lambda: False)
            stop.guide.cover(before.x, before.y, MARGIN)
            stop.leg = stop.guide.distance_from(before.x, before.y)
            stop.covered = stop.leg + MARGIN / 2
        for stop, following in reversed(list(zip(self.stops, self.stops[1:], strict=False))):
            stop.rest = following.rest + following.leg + (PER_DEED if stop.entity else 0)
            if isinstance(following.entity, Guardian):
                stop.rest += PER_BOSS

    def afresh(self) -> "Course":
        """A copy, so that what one run learns doesn't change the next."""
        twin = copy(self)
        twin.stops = [replace(stop, guide=copy(stop.guide)) for stop in self.stops]
        return twin

    def guide(self, index: int) -> Guide:
        guide = self.stops[index].guide
        assert guide is not None
        return guide

    def look_round(self, index: int) -> None:
        """Extend the guide, if the hero has strayed from it."""
        hero = self._world.hero
        stop = self.stops[index]
        if self.guide(index).distance(hero) > stop.covered:
            self.guide(index).cover(hero.x, hero.y, MARGIN)
            stop.covered = min(self.guide(index).distance(hero), UNKNOWN - MARGIN) + MARGIN / 2

    def advance(self, index: int) -> int:
        """The stop to make for, for a hero who was making for this one."""
        while index + 1 < len(self.stops) and self._is_passed(index):
            index += 1
        return index

    def remaining(self, index: int) -> float:
        stop = self.stops[index]
        distance = self.guide(index).distance(self._world.hero)
        if isinstance(boss := stop.entity, Guardian):
            gauge = boss.gauge()
            return stop.rest + (PER_BOSS + distance if gauge is None else PER_BOSS * gauge)
        return stop.rest + distance

    def restart_index(self, index: int) -> int:
        """Where to take up the course after a lost life."""
        checkpoint = self._world.checkpoint
        if checkpoint is None:
            return 0
        if checkpoint in self._after_checkpoint:
            return self._after_checkpoint[checkpoint]
        return min(range(index + 1), key=lambda it: _apart(self.stops[it].spot, checkpoint))

    def is_reached_boiling(self, index: int) -> bool:
        """Whether the stored route was still boiling on its way to a stop."""
        hobs = (stop for stop in self.stops[:index] if isinstance(stop.entity, Hob))
        return any(hob.lasts_until >= index for hob in hobs)

    def lapsed_deed(self, index: int) -> int | None:
        """The last deed that has worn off, as heat does, though the route still had it here."""
        for earlier in range(index - 1, -1, -1):
            stop = self.stops[earlier]
            is_needed = isinstance(stop.entity, Hob) or self._has_machinery_ahead(index)
            if stop.lasts_until >= index and is_needed and not self._is_in_effect(stop):
                return earlier
        return None

    def _has_machinery_ahead(self, index: int) -> bool:
        """Whether the way to a stop has a door or a platform, which a switch may work."""
        guide = self.guide(index)
        squares = self.toy.squares
        way = (state // PHASES for state in guide.way_from(guide.state_of(self._world.hero)))
        return any(square in squares.gates or square in squares.tracks for square in way)

    def _is_in_effect(self, stop: Stop) -> bool:
        if isinstance(stop.entity, Hob):
            return self._world.hero.is_boiling()
        return stop.is_done is not None and stop.is_done()

    def _is_passed(self, index: int) -> bool:
        hero = self._world.hero
        stop = self.stops[index]
        if stop.is_done:
            return stop.is_done()
        if not has_foothold(hero):
            return False
        onward = self.guide(index + 1).distance(hero)
        is_beyond = onward < min(self.stops[index + 1].leg, UNKNOWN)
        return is_beyond or self.guide(index).distance(hero) < NEAR_ENOUGH

    def _follow(self, replay: Replay) -> None:
        world = self._world
        hero = world.hero
        squares = self.toy.squares
        first_states = {each: each.state for each in world.entities}
        triggers = [it for it in world.entities if isinstance(it, Trigger)]
        foothold = last = _spot_at(hero)
        for _ in steps(replay, world):
            if has_foothold(hero):
                foothold = _spot_at(hero)
            if world.checkpoint:
                self._after_checkpoint.setdefault(world.checkpoint, len(self.stops))

            worked: list[Entity] = [it for it in triggers if it.state != first_states[it]]
            sources = {it.source for it in world.events if it.cue in (Cue.KEY, Cue.SWITCH_ON)}
            if sources:
                worked += [it for it in first_states if it.name in sources]
            for entity in worked:
                spot = entity if hero.is_within(entity, WITHIN_REACH) else foothold
                self._add_deed(entity, spot, _has_changed(entity, first_states[entity]))
            for entity in world.roster.others:
                self._notice(entity)
            self._note_deeds_in_effect()

            square = squares.square_on(hero.x, hero.y + hero.foot_drop())
            is_firm = hero.has_landed() and squares.is_firm(square) and squares.is_open(square)
            if is_firm and not world.boss() and _apart(hero, last) > SPACING:
                last = foothold
                self.stops.append(Stop(Hitbox(*squares.feet_in(square), *SPOT_SIZE)))
        goals = (each for each in world.entities if each.is_goal)
        goal = min(goals, key=lambda it: _apart(it, hero))
        self.stops.append(Stop(_copy_of(goal), goal, lambda: world.outcome == "won"))

    def _note_deeds_in_effect(self) -> None:
        """Those that have held without a break last until the stop that is to be added next."""
        upcoming = len(self.stops)
        for stop in self.stops:
            is_unbroken = stop.lasts_until in (NEVER, upcoming - 1, upcoming)
            can_lapse = stop.entity and not isinstance(stop.entity, Dispenser | Trigger)
            if can_lapse and is_unbroken and self._is_in_effect(stop):
                stop.lasts_until = upcoming

    def _notice(self, entity: Entity) -> None:
        """Add a stop if the route is at a hob, a dispenser or a boss."""
        world = self._world
        hero = world.hero
        if isinstance(entity, Hob) and hero.is_boiling() and hero.overlaps(entity):
            self._add_deed(entity, entity, lambda: hero.is_boiling() and hero.overlaps(entity))
        elif entity in self._noticed:
            return
        elif isinstance(entity, Dispenser) and hero.is_within(entity, WITHIN_REACH):
            self._add_deed(entity, entity, lambda: hero.health == HEARTS)
        elif isinstance(entity, Guardian) and entity.is_fighting():
            self._add_deed(entity, entity, lambda: entity not in world.guardians)

    def _add_deed(self, entity: Entity, spot: Hitbox, is_done: Callable[[], bool]) -> None:
        is_repeat = any(stop.entity is entity for stop in self.stops[-2:])
        is_in_a_fight = self._world.boss() not in (None, entity)
        if not (is_repeat or is_in_a_fight):
            self._noticed.add(entity)
            self.stops.append(Stop(_copy_of(spot), entity, is_done))


def _has_changed(entity: Entity, first_state: str) -> Callable[[], bool]:
    return lambda: entity.state != first_state


def _spot_at(hero: Hitbox) -> Hitbox:
    return Hitbox(hero.x, hero.y, *SPOT_SIZE)


def _copy_of(thing: Hitbox) -> Hitbox:
    return Hitbox(thing.x, thing.y, 2 * min(thing.half_width, TILE // 2), thing.height)


def _apart(one: Hitbox, other: Hitbox) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)
