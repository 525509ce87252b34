"""A short simulation of every start, with nothing pressed, to find those that are deadly.

Each runs in a world of just the entities near it, so the time is linear in the map's size.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from game.engine.maps.geometry import overlap
from game.engine.maps.levels.draft import Draft, Placed
from game.engine.physics import Box
from game.engine.simulation import Actor, Entity, Spawn
from game.engine.simulation.sleep import SMALL_CAST
from game.engine.units import TICKS_PER_SECOND, TILE
from game.world.hero.hero import Hero
from game.world.props.checkpoint import Checkpoint
from game.world.props.exit import Exit
from game.world.world import World

IDLE_TICKS = 5 * TICKS_PER_SECOND
LONGEST_FALL = 60 * TICKS_PER_SECOND
SETTLING_TICKS = 3  # by which a body that is going to fall has begun to
SQUARE = 8 * TILE  # entities are filed under squares of this size
RINGS = 3  # of squares round a start, in which an entity may matter to it
MOST_NEIGHBOURS = 48
FARTHEST_TRAVEL = 128 * TILE  # of a route; nothing comes from farther in the time

_STARTS = (Hero.kind, Checkpoint.kind)
_GROUND = "Put ground under it: tiles, or a tile layer, whose 'collision' property is 'solid'."


def warn_of_deadly_starts(draft: Draft) -> None:
    world = World(draft.level)
    entities = {entity.name: entity for entity in world.entities}
    trials = _Trials(draft, entities)
    for placed in draft.entities:
        kind = placed.spawn.kind
        entity = entities[placed.spawn.name]
        if kind in _STARTS:
            if fate := _idle_fate(trials.world_for(placed)):
                placed.place.warn(f"the {kind} {fate}")
        elif _is_in_mid_air(entity) and _falls_out(trials.world_for(placed), entity.name):
            placed.place.warn(f"the {kind} starts by falling out of the map. {_GROUND}")


def _idle_fate(world: World) -> str:
    """The rest of a sentence about what goes wrong, if anything does."""
    hero = world.hero
    health = hero.health
    while world.ticks < (LONGEST_FALL if hero.velocity_y > 0 else IDLE_TICKS):
        before = world.entities  # a shot is gone once it has hit
        world.step()
        if hero.has_fallen_out():
            return f"is above a bottomless drop, so an idle hero falls out of the map. {_GROUND}"
        if hero.health < health:
            seconds = world.ticks / TICKS_PER_SECOND
            return (
                f"is not safe: after {seconds:.1f} s there, an idle hero is hurt by "
                f"{_culprit(world, before)}. Move one of them."
            )
    return ""


def _culprit(world: World, entities: tuple[Entity, ...]) -> str:
    hero = world.hero
    if world.terrain.hazards.touches(*hero.box):
        return "a hazard"
    near = [each for each in entities if each is not hero and each.is_within(hero, TILE // 2)]
    movers = [each for each in near if (each.x, each.y) != each.home] or near
    return f"'{movers[0].name}'" if movers else "something near it"


def _is_in_mid_air(entity: Entity) -> bool:
    return isinstance(entity, Actor) and not entity.has_footing()


def _falls_out(world: World, name: str) -> bool:
    body = next(each for each in world.entities if each.name == name)
    assert isinstance(body, Actor)
    while world.ticks < (LONGEST_FALL if body.velocity_y > 0 else SETTLING_TICKS):
        world.step()
        if body.has_fallen_out():
            return True
    return False


class _Trials:
    """Makes a small world round any entity."""

    def __init__(self, draft: Draft, entities: dict[str, Entity]) -> None:
        self._level = draft.level
        self._order = {spawn.name: index for index, spawn in enumerate(draft.level.spawns)}
        self._hero = next(spawn for spawn in draft.level.spawns if spawn.kind == Hero.kind)
        self._squares: dict[tuple[int, int], list[Spawn]] = defaultdict(list)
        for spawn in draft.level.spawns:
            if spawn.kind not in (*_STARTS, Exit.kind):
                for square in _squares_of(entities[spawn.name]):
                    self._squares[square].append(spawn)

    def world_for(self, placed: Placed) -> World:
        spawn = placed.spawn
        cast = {each.name: each for each in (self._hero, spawn)}
        # For a body's fall only platforms matter, and few enough of them that nothing sleeps.
        is_start = spawn.kind in _STARTS
        for each in self._near(spawn, RINGS if is_start else 1):
            if is_start or World.cast[each.kind].is_platform:
                cast[each.name] = each
            if len(cast) >= (MOST_NEIGHBOURS if is_start else SMALL_CAST):
                break
        spawns = sorted(cast.values(), key=lambda each: self._order[each.name])
        start = spawn.name if spawn.kind == Checkpoint.kind else None
        return World(replace(self._level, spawns=tuple(spawns)), start=start)

    def _near(self, spawn: Spawn, rings: int) -> Iterator[Spawn]:
        """The nearest squares come first."""
        steps = product(range(-rings, rings + 1), repeat=2)
        for dx, dy in sorted(steps, key=lambda step: abs(step[0]) + abs(step[1])):
            square = spawn.x // SQUARE + dx, spawn.y // SQUARE + dy
            yield from self._squares.get(square, [])[:MOST_NEIGHBOURS]


def _squares_of(entity: Entity) -> Iterator[tuple[int, int]]:
    """A platform is filed all along its route, as it may arrive from afar."""
    x, y = entity.home
    reach = Box(x - FARTHEST_TRAVEL, y - FARTHEST_TRAVEL, x + FARTHEST_TRAVEL, y + FARTHEST_TRAVEL)
    box = overlap(entity.territory() if entity.is_platform else entity.box, reach)
    columns = range(box.left // SQUARE, box.right // SQUARE + 1)
    return product(columns, range(box.top // SQUARE, box.bottom // SQUARE + 1))
