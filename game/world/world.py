"""One level in play: a function of the level, a seed and the inputs so far."""

from collections.abc import Container
from itertools import filterfalse
from typing import Literal

from game.world.body import Body
from game.world.cast import CAST
from game.world.controls import NOTHING, Controls
from game.world.entity import Box, Entity
from game.world.events import Cue, Event
from game.world.hero.hero import Hero
from game.world.level import Cell, Level, Spawn
from game.world.pathfinding import Paths
from game.world.sleep import SMALL_CAST, SURVEY_STEP, WAKE_STEP, find_distant, find_sleepers
from game.world.units import TICKS_PER_SECOND

Outcome = Literal["playing", "won", "lost"]
EMBER_TICKS = 10 * TICKS_PER_SECOND


class UnknownCheckpointError(LookupError):
    """The level has no checkpoint of the name to start at."""


def _without(entities: tuple[Entity, ...], unwanted: Container[Entity]) -> tuple[Entity, ...]:
    return tuple(filterfalse(unwanted.__contains__, entities))


class World:
    """Like its entities, it replaces values and never changes them in place: see snapshot.py."""

    def __init__(
        self, level: Level, seed: int = 0, *, start: str | None = None, no_damage: bool = False
    ) -> None:
        """`start` names a checkpoint to begin at, as after a lost life."""
        self.level, self.grid = level, level.grid
        self.paths = Paths(level.grid)
        self.no_damage = no_damage
        self.dice = seed  # the state of random_below
        self.outcome: Outcome = "playing"
        self.events: list[Event] = []  # of the last tick
        self.ticks = self.score = self.coins = self.defeats = self.deaths = 0
        self.ember_ticks = 0
        self.exit_locks = sum(CAST[spawn.kind].locks_exit for spawn in level.spawns)
        self.checkpoint: Entity | None = None
        self._left, self._right = level.grid.left, level.grid.right
        self._may_sleep = len(level.spawns) > SMALL_CAST
        self._spawned = 0
        self._leaving: tuple[Entity, ...] = ()
        self.platforms: tuple[Entity, ...] = ()

        self.entities = tuple(CAST[spawn.kind](self, spawn) for spawn in level.spawns)
        self.hero = next(entity for entity in self.entities if isinstance(entity, Hero))
        if start is not None:
            self.checkpoint = self._find_checkpoint(start)
        self.place_hero(*(self.checkpoint or self.hero).home)
        if self.checkpoint:
            self.restart()

    def step(self, controls: Controls = NOTHING) -> None:
        """One tick: platforms, the hero, other entities, contacts, removal."""
        self.ticks += 1
        self.events = []
        self._burn_ember()
        self.hero.read(controls)
        for platform in self.platforms:
            platform.update()
        self.hero.update()
        for entity in self.others:
            entity.update()
        self._make_contacts()
        self._remove_leavers()
        self._follow_hero()

    def _burn_ember(self) -> None:
        if self.ember_ticks:
            self.ember_ticks -= 1
            if not self.ember_ticks:
                self.hero.emit(Cue.POWER_DOWN)

    def _make_contacts(self) -> None:
        hero = self.hero
        hero.land_blows()  # first, so that a blow beats a touch on the same tick
        hero.meet_dangers()
        for entity in self.entities_in(hero.box):
            if hero.is_alive() and self.outcome == "playing":
                entity.touch(hero)

    def _remove_leavers(self) -> None:
        if leaving := self._leaving:
            self._leaving = ()
            self.entities = _without(self.entities, leaving)
            self._set_awake(_without(self.awake, leaving))

    # Who is awake

    def _follow_hero(self) -> None:
        hero, (x, y) = self.hero, self._woke_at
        if abs(hero.x - x) > WAKE_STEP or abs(hero.y - y) > WAKE_STEP:
            look = self._survey if abs(hero.x - self._surveyed_at) > SURVEY_STEP else self._wake
            look(hero.x, hero.y)

    def _survey(self, x: int, y: int) -> None:
        self.distant = find_distant(self.entities if self._may_sleep else (), x)
        self._surveyed_at = x
        self._wake(x, y)

    def _wake(self, x: int, y: int) -> None:
        nearby = _without(self.entities, self.distant)
        self.asleep = find_sleepers(nearby if self._may_sleep else (), x, y)
        self._woke_at = x, y
        self._set_awake(_without(nearby, self.asleep))
        for body in self.bodies:
            if body is not self.hero:
                body.leave_walls(reach=body.height)  # the map may have put it in one

    def _set_awake(self, awake: tuple[Entity, ...]) -> None:
        self.awake = awake
        self.platforms = tuple(each for each in awake if each.is_platform)
        self.others = tuple(e for e in awake if not e.is_platform and e is not self.hero)
        self.bodies = tuple(each for each in awake if isinstance(each, Body))

    # What entities ask

    def has_solid(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether a solid tile or a solid entity lies in the box."""
        for it in self.platforms:
            if (
                left - it.half_width < it.x < right + it.half_width
                and top < it.y < bottom + it.height
                and it.is_solid()
            ):
                return True
        return self.grid.touches(Cell.SOLID, left, top, right, bottom)

    def is_blocked(self, left: int, top: int, right: int, bottom: int) -> bool:
        """As `has_solid`, and the map's sides are walls. Its top and bottom are open."""
        return left < self._left or right > self._right or self.has_solid(left, top, right, bottom)

    def is_floor(self, left: int, right: int, y: int) -> bool:
        """Whether feet at `y` are held up. A one-way tile holds only those level with its top."""
        if self.has_solid(left, y, right, y + 1):
            return True
        is_level = (y - self.grid.top) % self.grid.tile_height == 0
        return is_level and self.grid.touches(Cell.ONE_WAY, left, y, right, y + 1)

    def entities_in(self, box: Box) -> list[Entity]:
        """Those that overlap the box, besides the hero and platforms."""
        left, top, right, bottom = box
        return [
            it
            for it in self.others
            if left - it.half_width < it.x < right + it.half_width
            and top < it.y < bottom + it.height
        ]

    def random_below(self, limit: int) -> int:
        """A linear congruential generator, whose whole state is one number."""
        self.dice = (self.dice * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.dice >> 33) % limit

    # What entities do

    def spawn(self, kind: type[Entity], x: int, y: int, facing: int = 1) -> Entity:
        self._spawned += 1
        entity = kind(self, Spawn(kind.kind, f"{kind.kind}#{self._spawned}", x, y))
        entity.facing = facing
        self.entities += (entity,)
        self._set_awake((*self.awake, entity))
        return entity

    def remove(self, entity: Entity) -> None:
        """Take an entity out at the end of the tick."""
        self._leaving += (entity,)

    def count_defeat(self, score: int) -> None:
        self.defeats += 1
        self.score += score

    def light_ember(self) -> None:
        self.ember_ticks = EMBER_TICKS
        for entity in self.entities:
            entity.frighten()
        self._survey(self.hero.x, self.hero.y)

    def lose_life(self) -> None:
        self.deaths += 1
        if not self.no_damage:
            self.hero.lives -= 1
        if self.hero.lives == 0:
            self.outcome = "lost"

    def restart(self) -> None:
        for entity in self.entities:
            entity.restart()
        self.place_hero(*(self.checkpoint or self.hero).home)

    def place_hero(self, x: int, y: int) -> None:
        self._survey(x, y)  # first, so that the hero doesn't appear inside a sleeping platform
        self.hero.appear_at(x, y)

    def checkpoints(self) -> dict[str, Entity]:
        return {entity.name: entity for entity in self.entities if entity.kind == "checkpoint"}

    def _find_checkpoint(self, name: str) -> Entity:
        checkpoints = self.checkpoints()
        if name not in checkpoints:
            names = ", ".join(checkpoints) or "none"
            raise UnknownCheckpointError(
                f"no checkpoint is called '{name}'. The level has: {names}"
            )
        return checkpoints[name]
