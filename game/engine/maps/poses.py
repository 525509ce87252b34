"""Where Tiled puts a tile's picture. Drawing and collision both follow it."""

from typing import NamedTuple

from ..physics.box import Box
from .geometry import Point, nearest_pixel, turned
from .scenery import Picture, Tile


class Pose(NamedTuple):
    """Where a picture is drawn: stretched to `size`, then turned about its top left `corner`."""

    corner: Point
    size: Point
    rotation: float = 0

    @property
    def box(self) -> Box:
        width, height = self.size
        corners = [turned((x, y), self.rotation) for x in (0, width) for y in (0, height)]
        xs = [nearest_pixel(self.corner[0] + x) for x, _ in corners]
        ys = [nearest_pixel(self.corner[1] + y) for _, y in corners]
        return Box(min(xs), min(ys), max(xs), max(ys))


def pose_tile(tile: Tile, picture: Picture, corner: Point, size: Point) -> Pose:
    """Fit one of a tile's pictures to a box, by Tiled's rules."""
    width, height = size
    area = picture.area
    scale_x = width / area.width
    scale_y = height / area.height
    if tile.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    x = corner[0] + width / 2 + tile.offset[0] * scale_x
    y = corner[1] + height / 2 + tile.offset[1] * scale_y
    drawn_width = area.width * scale_x
    drawn_height = area.height * scale_y
    if tile.flips.diagonal:  # it keeps its bottom left corner
        x = x + (height - width) / 2
        y = y + (height - width) / 2
        drawn_width, drawn_height = drawn_height, drawn_width
    return Pose((x - drawn_width / 2, y - drawn_height / 2), (drawn_width, drawn_height))


def pose_in_cell(tile: Tile, picture: Picture, cell: Point) -> Pose:
    """Measured from the top left of a cell of size `cell`. A larger tile spills up and right."""
    size = cell if tile.fits_grid else tile.picture.size
    return pose_tile(tile, picture, (0, cell[1] - size[1]), size)
