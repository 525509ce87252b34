"""Points and boxes, as Tiled measures them."""

import math
from collections.abc import Sequence

from ..physics.box import Box

Point = tuple[float, float]

NOWHERE = Box(0, 0, 0, 0)

_DECIMALS = 12


def nearest_pixel(value: float) -> int:
    """Halves round the same way everywhere, unlike with `round`."""
    return math.floor(value + 0.5)


def turned(point: Point, degrees: float) -> Point:
    """`point` turned clockwise about the origin."""
    if not degrees:
        return point
    # Rounded, so that right angles are exact and every platform agrees.
    cos = round(math.cos(math.radians(degrees)), _DECIMALS)
    sin = round(math.sin(math.radians(degrees)), _DECIMALS)
    x, y = point
    return x * cos - y * sin, x * sin + y * cos


def box_round(boxes: Sequence[Box]) -> Box:
    """The smallest box that holds all those that aren't empty."""
    if not (boxes := [box for box in boxes if box.area]):
        return NOWHERE
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def box_holding(points: Sequence[Point]) -> Box:
    """The smallest box of whole numbers that holds the points."""
    xs, ys = zip(*points, strict=True)
    return Box(math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys)))


def overlap(one: Box, other: Box) -> Box:
    """The part that two boxes share, or `NOWHERE`."""
    left = max(one.left, other.left)
    top = max(one.top, other.top)
    right = min(one.right, other.right)
    bottom = min(one.bottom, other.bottom)
    return Box(left, top, right, bottom) if left < right and top < bottom else NOWHERE
