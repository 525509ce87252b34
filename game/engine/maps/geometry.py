"""Points and boxes, as Tiled measures them."""

import math
from collections.abc import Sequence

from ..physics.box import Box

Point = tuple[float, float]

NOWHERE = Box(0, 0, 0, 0)


def nearest_pixel(value: float) -> int:
    """Halves round the same way everywhere, unlike with `round`."""
    return math.floor(value + 0.5)


def turned(point: Point, degrees: float) -> Point:
    """`point` turned clockwise about the origin."""
    if not degrees:
        return point
    # Rounded, so that right angles are exact and every platform agrees.
    cos, sin = (round(ratio(math.radians(degrees)), 12) for ratio in (math.cos, math.sin))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def box_round(boxes: Sequence[Box]) -> Box:
    """The smallest box that holds all those that aren't empty."""
    if not (boxes := [box for box in boxes if box.area]):
        return NOWHERE
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def box_holding(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys)))


def overlap(one: Box, other: Box) -> Box:
    left = max(one.left, other.left)
    top = max(one.top, other.top)
    right = min(one.right, other.right)
    bottom = min(one.bottom, other.bottom)
    return Box(left, top, right, bottom) if left < right and top < bottom else NOWHERE
