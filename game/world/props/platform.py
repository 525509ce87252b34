"""A moving platform. It travels its polyline and back, carrying and shoving what it meets."""

import math
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise
from typing import TYPE_CHECKING

from game.world.body import Body
from game.world.entity import Box, Entity
from game.world.events import Cue
from game.world.level import Spawn
from game.world.settings import number
from game.world.units import TICK, TILE

if TYPE_CHECKING:
    from game.world.world import World


class Direction(Enum):
    RIGHT = (1, 0)
    LEFT = (-1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class Platform(Entity):
    kind = "platform"
    size = (48, 8)
    is_platform = True
    follows_path = True

    @dataclass(frozen=True)
    class Settings(Entity.Settings):
        speed: float = number(48, low=0, high=3000)
        wait: float = number(0.75, low=0, high=600)  # seconds at each end
        width: float = number(48, low=16, high=480)
        # Without a polyline, it travels this many tiles in this direction.
        range: float = number(0, low=0, high=1000)
        direction: Direction = Direction.RIGHT

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.half_width = int(self.settings.width) // 2
        dx, dy = (round(way * self.settings.range * TILE) for way in self.settings.direction.value)
        points = spawn.path or (self.home, (self.x + dx, self.y + dy))
        self.legs = tuple(leg for leg in pairwise(points) if leg[0] != leg[1])
        self.leg = 0
        self.travelled = 0.0  # along that leg

        self.machine.add("waiting")
        self.machine.add("moving", enter=self.set_off, update=self.travel, exit=self.turn_back)
        self.machine.transition("waiting", "moving", after=self.settings.wait, when=self.has_route)
        self.machine.transition("moving", "waiting", when=self.has_arrived)
        self.machine.start("waiting")

    def has_route(self) -> bool:
        return bool(self.legs and self.settings.speed)

    def has_arrived(self) -> bool:
        return self.leg == len(self.legs)

    def set_off(self) -> None:
        self.emit(Cue.CLUNK)

    def turn_back(self) -> None:
        self.legs = tuple((end, start) for start, end in reversed(self.legs))
        self.leg, self.travelled = 0, 0.0

    def travel(self, dt: float) -> None:
        speed = self.settings.speed
        self.travelled += speed * TICK
        near = [body for body in self.world.bodies if self.is_within(body, int(speed * TICK) + 3)]
        while not self.has_arrived():
            (x, y), (end_x, end_y) = self.legs[self.leg]
            dx, dy = end_x - x, end_y - y
            length = math.sqrt(dx * dx + dy * dy)
            share = min(self.travelled / length, 1)
            self._move_to(x + round(dx * share), y + round(dy * share), near)
            if share < 1:
                break
            self.leg, self.travelled = self.leg + 1, self.travelled - length  # round the corner
        for body in near:
            if body.stands_on(self):
                body.ride(speed * dx / length, speed * dy / length)

    def _move_to(self, x: int, y: int, near: list[Body]) -> None:
        while self.x != x:
            self._step(1 if x > self.x else -1, 0, near)
        while self.y != y:
            self._step(0, 1 if y > self.y else -1, near)

    def _step(self, dx: int, dy: int, near: list[Body]) -> None:
        # Someone with a foot on each of two platforms is carried sideways by only one.
        riders = [body for body in near if body.stands_on(self) and not (dx and body.was_carried())]
        self.x += dx
        self.y += dy
        for body in near:
            if self.overlaps(body):
                body.shove(dx, dy)
            elif body in riders:
                body.step(dx, dy)  # a wall just scrapes the rider off

    def is_solid(self) -> bool:
        return True

    def territory(self) -> Box:
        """Its whole route, so that it comes back for a hero who waits at either end."""
        xs, ys = zip(self.home, *(point for leg in self.legs for point in leg), strict=True)
        half, headroom = self.half_width + TILE, self.height + TILE  # with room for a rider
        return Box(min(xs) - half, min(ys) - headroom, max(xs) + half, max(ys))
