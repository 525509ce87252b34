"""What is left to do: beat whatever locks the exit, then reach it."""

from collections.abc import Callable

from game.engine.simulation import Entity
from game.engine.units import TILE
from game.solver.guide import Guide
from game.solver.terrain import Terrain
from game.world.world import World

# In squares of running. Each stage outweighs all that the next one can cost.
PER_LOCK, PER_GAUGE = 100_000, 200
FIGHTING_GAP = 64  # pixels from a boss; anywhere nearer is as good, so the hero doesn't dither


class Goal:
    def __init__(self, world: World, *, wall_jumps: bool, is_late: Callable[[], bool]) -> None:
        self._world, self._terrain = world, Terrain(world)
        self._wall_jumps, self._is_late = wall_jumps, is_late
        self.exits = tuple(each for each in world.entities if each.kind == "exit")
        self._locks = tuple(world.guardians)
        self._homes = {each: each.box for each in (*self.exits, *self._locks)}
        self._guides: dict[tuple[Entity, ...], Guide] = {}

    def targets(self) -> tuple[Entity, ...]:
        if not len(self._world.guardians):
            return self.exits
        return tuple(each for each in self._locks if each.state != "defeated") or self._locks

    def guide(self, targets: tuple[Entity, ...]) -> Guide:
        if targets not in self._guides:
            self._guides[targets] = Guide(
                self._terrain,
                (self._homes[each] for each in targets),
                self._world.hero,
                wall_jumps=self._wall_jumps,
                is_late=self._is_late,
            )
        return self._guides[targets]

    def opponent(self) -> Entity | None:
        """The nearest boss that is showing its health, with no wall between it and the hero."""
        hero = self._world.hero
        awake = (each for each in self._locks if each.gauge() is not None and self._sees(each))
        return min(awake, key=lambda each: abs(each.x - hero.x), default=None)

    def _sees(self, boss: Entity) -> bool:
        hero, touches = self._world.hero, self._world.terrain.solid.touches
        (left, right), y = sorted((hero.x, boss.x)), boss.y - boss.height // 2
        top, bottom = sorted((hero.y - 1, y))
        return not (
            touches(left, y, right + 1, y + 1) or touches(hero.x, top, hero.x + 1, bottom + 1)
        )

    def remaining(self) -> float:
        hero, targets = self._world.hero, self.targets()
        distance = self.guide(targets).distance(hero)
        if not len(self._world.guardians):
            return distance
        gauges = (1.0 if (gauge := each.gauge()) is None else gauge for each in targets)
        if boss := self.opponent():
            gap = abs(boss.x - hero.x) - boss.half_width - hero.half_width
            off = max(gap - FIGHTING_GAP, 0) + max(abs(boss.y - hero.y) - FIGHTING_GAP, 0)
            distance = min(off / TILE, distance)
        return len(self._world.guardians) * PER_LOCK + sum(gauges) * PER_GAUGE + distance
