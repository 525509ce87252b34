"""Drawing between ticks, so that motion is smooth at any refresh rate."""

from collections.abc import Iterable
from typing import Protocol

Point = tuple[int, int]


class Placed(Protocol):
    x: int
    y: int


def between(before: int, now: int, blend: float) -> int:
    """A whole pixel, `blend` of the way from `before` to `now`."""
    return before + round((now - before) * blend)


class Motion:
    """Where things were on the last two ticks."""

    def __init__(self) -> None:
        self._before: dict[Placed, Point] = {}
        self._now: dict[Placed, Point] = {}

    def follow(self, things: Iterable[Placed]) -> None:
        """Call after each tick."""
        self._before = self._now
        self._now = {thing: (thing.x, thing.y) for thing in things}

    def hold(self) -> None:
        """A tick passes in which nothing moves."""
        self._before = self._now

    def cut(self, things: Iterable[Placed]) -> None:
        """They have jumped, and must not be drawn on the way."""
        self.follow(things)
        self.hold()

    def position(self, thing: Placed, blend: float) -> Point:
        before = self._before.get(thing)
        if before is None or before == (thing.x, thing.y):
            return thing.x, thing.y
        return between(before[0], thing.x, blend), between(before[1], thing.y, blend)
