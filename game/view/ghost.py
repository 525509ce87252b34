"""A pale kettle that retraces a replay."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.motion import between
from game.engine.replays import ending_differs, steps
from game.engine.simulation import Level
from game.engine.sprites import Frame
from game.replay import Replay
from game.view.hero_pose import hero_pose

TINT = (70, 100, 130)  # added to its greys, which makes them icy
ALPHA = 170
LONGEST_STRIDE = 32  # pixels in a tick; any more is a restart, which is not smoothed


class Footprint(NamedTuple):
    x: int
    y: int
    frame: Frame


class Ghost:
    """Where a replay's hero was at each tick. It has a world of its own, so it touches nothing."""

    def __init__(self, replay: Replay, level: Level) -> None:
        self.replay = replay
        self.level = level
        world = replay.new_world(level)
        hero = world.hero

        def footprint() -> Footprint:
            return Footprint(hero.x, hero.y + hero.foot_drop(), hero_pose(world))

        self._track = [footprint(), *(footprint() for _ in steps(replay, world))]
        self.ticks = world.ticks
        self.wins_as_recorded = world.outcome == "won" and not ending_differs(replay, world)

    def draw(self, canvas: Surface, left: int, top: int, tick: int, blend: float) -> None:
        """Once it has won, it waits at the goal."""
        x, y, frame = self._track[min(tick, self.ticks)]
        before = self._track[min(max(tick - 1, 0), self.ticks)]
        if abs(x - before.x) + abs(y - before.y) <= LONGEST_STRIDE:
            x = between(before.x, x, blend)
            y = between(before.y, y, blend)
        _paled(frame).draw(canvas, x - left, y - top)


@cache
def _paled(frame: Frame) -> Frame:
    image = pygame.transform.grayscale(frame.image)
    image.fill(TINT, special_flags=pygame.BLEND_RGB_ADD)
    image.fill((255, 255, 255, ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return Frame(image, frame.dx, frame.dy)
