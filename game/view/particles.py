"""Short animations that fly off and die. They are only looks, so they use their own dice."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Surface

from game.view.sprites import Animation, sheet

MOST_PARTICLES = 300


class Burst(NamedTuple):
    """Speeds are in pixels a tick. `x` and `vx` point the way that the source faces."""

    effect: str
    amount: int = 1
    x: int = 0
    y: int = 0
    vx: float = 0
    vy: float = 0
    scatter: float = 0
    gravity: float = 0


@dataclass(slots=True)
class _Particle:
    animation: Animation
    x: float
    y: float
    vx: float
    vy: float
    gravity: float
    age: int = 0


class Particles:
    def __init__(self) -> None:
        self._alive: list[_Particle] = []
        self._random = random.Random(0)

    def add(self, burst: Burst, x: int, y: int, facing: int) -> None:
        animation, spread = sheet("effects")[burst.effect], burst.scatter
        x, y = x + burst.x * facing, y + burst.y
        for _ in range(min(burst.amount, MOST_PARTICLES - len(self._alive))):
            vx = burst.vx * facing + self._random.uniform(-spread, spread)
            vy = burst.vy + self._random.uniform(-spread, spread) * 0.6
            self._alive.append(_Particle(animation, x, y, vx, vy, burst.gravity))

    def clear(self) -> None:
        self._alive = []

    def update(self) -> None:
        for particle in self._alive:
            particle.age += 1
            particle.x += particle.vx
            particle.y += particle.vy
            particle.vx *= 0.95
            particle.vy = particle.vy * 0.97 + particle.gravity
        self._alive = [each for each in self._alive if each.age < each.animation.length]

    def draw(self, canvas: Surface, camera_x: int, camera_y: int) -> None:
        for particle in self._alive:
            frame = particle.animation.at(particle.age)
            frame.draw(canvas, round(particle.x) - camera_x, round(particle.y) - camera_y)
