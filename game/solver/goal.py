"""What is left to do: beat whatever locks the exit, then reach it."""

from collections.abc import Callable

from game.solver.guide import Guide
from game.solver.terrain import Terrain
from game.world.entity import Entity
from game.world.units import TILE
from game.world.world import World

# In squares of running. Each stage outweighs all that the next one can cost.
PER_LOCK, PER_GAUGE = 100_000, 1000
FIGHTING_GAP = 14  # pixels between the hero and a boss: within a spoon's reach
ARENA = 30  # squares round a boss's home in which a straight line is guide enough


class Goal:
    def __init__(self, world: World, *, wall_jumps: bool, is_late: Callable[[], bool]) -> None:
        self._world, self._terrain = world, Terrain(world)
        self._wall_jumps, self._is_late = wall_jumps, is_late
        self.exits = tuple(each for each in world.entities if each.kind == "exit")
        self._locks = tuple(each for each in world.entities if each.locks_exit)
        self._homes = {each: each.box for each in (*self.exits, *self._locks)}
        self._guides: dict[tuple[Entity, ...], Guide] = {}

    def targets(self) -> tuple[Entity, ...]:
        if not self._world.exit_locks:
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
        """The nearest boss that is showing its health."""
        hero = self._world.hero
        awake = (each for each in self._locks if each.gauge() is not None)
        return min(awake, key=lambda each: abs(each.x - hero.x), default=None)

    def remaining(self) -> float:
        hero, targets = self._world.hero, self.targets()
        distance = self.guide(targets).distance(hero)
        if not self._world.exit_locks:
            return distance
        gauges = (1.0 if (gauge := each.gauge()) is None else gauge for each in targets)
        if boss := self.opponent():
            gap = abs(boss.x - hero.x) - boss.half_width - hero.half_width
            off = abs(gap - FIGHTING_GAP) + abs(boss.y - hero.y) / 4
            distance = off / TILE + max(distance - ARENA, 0) - ARENA
        return self._world.exit_locks * PER_LOCK + sum(gauges) * PER_GAUGE + distance
