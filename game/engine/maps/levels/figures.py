"""The outlines of objects and tiles as Tiled draws them, in map pixels."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import limits
from ..geometry import Point, turned
from ..poses import Pose, pose_in_cell, pose_tile
from ..reading.document import MapObject
from ..scenery import Tile

_CURVE_ERROR = 0.05  # pixels between a curve and the straight pieces that stand for it
_MOST_PIECES = 256  # in a quarter of an ellipse


class Figure(NamedTuple):
    """A polygon, or a line through its points."""

    points: list[Point]
    is_closed: bool = True

    def mapped(self, move: Callable[[Point], Point]) -> "Figure":
        return Figure([move(point) for point in self.points], self.is_closed)


def shape_figure(thing: MapObject) -> Figure:
    """The figure of any object but a tile object, placed in its layer or on its tile."""
    if len(thing.points) > limits.SHAPE_POINTS:
        raise thing.place.fatal(
            f"it has {len(thing.points):,} points, and the limit is {limits.SHAPE_POINTS:,} a "
            "shape. Split it, or remove some."
        )
    width, height = thing.size
    if thing.points:
        figure = Figure(list(thing.points), is_closed=thing.shape == "polygon")
    elif thing.shape == "ellipse":
        figure = _rounded(width, height, width / 2, height / 2)
    elif thing.shape == "capsule":
        radius = min(width, height) / 2
        figure = _rounded(width, height, radius, radius)
    else:
        figure = _rectangle(width, height)
    return _placed(figure, thing)


def tile_figures(tile: Tile, cell: Point, shapes: Sequence[Figure] = ()) -> list[Figure]:
    """A tile's shapes, or else its picture's rectangle, from the top left of its cell."""
    return _posed(tile, shapes, pose_in_cell(tile, tile.picture, cell))


def tile_object_figures(thing: MapObject, tile: Tile, shapes: Sequence[Figure]) -> list[Figure]:
    pose = pose_tile(tile, tile.picture, thing.corner, thing.size)
    return [_placed(figure, thing) for figure in _posed(tile, shapes, pose)]


def fills_its_cell(figures: list[Figure], cell: Point) -> bool:
    corners = set(_rectangle(*cell).points)
    return len(figures) == 1 and is_upright_box(figures[0]) and set(figures[0].points) == corners


def is_upright_box(figure: Figure) -> bool:
    if not figure.is_closed or len(figure.points) != 4:
        return False
    (x1, y1), (x2, y2), (x3, y3), (x4, y4) = figure.points
    return (x1, y2, x3, y4) == (x2, y3, x4, y1) or (y1, x2, y3, x4) == (y2, x3, y4, x1)


def _placed(figure: Figure, thing: MapObject) -> Figure:
    def place(point: Point) -> Point:
        x, y = turned(point, thing.rotation)
        return thing.pivot[0] + x, thing.pivot[1] + y

    return figure.mapped(place)


def _posed(tile: Tile, shapes: Sequence[Figure], pose: Pose) -> list[Figure]:
    """A tile's shapes, flipped and stretched as its picture is."""
    width, height = tile.picture.size
    whole = _rectangle(width, height)
    if tile.flips.diagonal:
        width, height = height, width

    def move(point: Point) -> Point:
        x, y = point[::-1] if tile.flips.diagonal else point
        if tile.flips.horizontal:
            x = width - x
        if tile.flips.vertical:
            y = height - y
        return pose.corner[0] + x * pose.size[0] / width, pose.corner[1] + y * pose.size[1] / height

    return [figure.mapped(move) for figure in shapes or [whole]]


def _rectangle(width: float, height: float) -> Figure:
    return Figure([(0, 0), (width, 0), (width, height), (0, height)])


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> Figure:
    """A rectangle with round corners. They are mirror images of one arc, so it is symmetric."""
    radius = max(abs(radius_x), abs(radius_y))
    pieces = math.ceil(math.pi / 4 * math.sqrt(radius / (2 * _CURVE_ERROR)))
    pieces = min(max(pieces, 2), _MOST_PIECES)
    circle = [turned((1, 0), 90 * piece / pieces) for piece in range(pieces + 1)]
    arc = [(radius_x * (1 - x), radius_y * (1 - y)) for x, y in circle]  # the top left corner
    top = arc + [(width - x, y) for x, y in reversed(arc)]
    return Figure(top + [(x, height - y) for x, y in reversed(top)])
