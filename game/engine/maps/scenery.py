"""What a map looks like, as plain data for `drawing/` to draw."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Surface

from ..physics.box import Box
from .geometry import Point

Colour = tuple[int, int, int, int]

NO_TINT = (255, 255, 255, 255)


@dataclass(frozen=True)
class Cells:
    """Tile ids row by row, with 0 for an empty cell. `box` counts cells, not pixels."""

    box: Box
    gids: "array[int]" = field(repr=False)

    def gid_at(self, column: int, row: int) -> int:
        return self.gids[(row - self.box.top) * self.box.width + column - self.box.left]


class Picture(NamedTuple):
    """Part of an image file."""

    image: Surface
    area: Box
    transparent: Colour | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.area.width, self.area.height


class Flips(NamedTuple):
    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False  # applied first


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile as it is drawn: its picture or its animation, and how that is flipped and placed."""

    picture: Picture
    frames: tuple[tuple[Picture, int], ...] = ()  # each with its milliseconds
    flips: Flips = field(default_factory=Flips)
    offset: Point = (0, 0)
    fits_grid: bool = False  # drawn at the size of a cell, not its own
    keeps_aspect: bool = False


@dataclass(frozen=True)
class Look:
    """How a layer is drawn, with its groups' share included."""

    visible: bool = True
    offset: Point = (0, 0)
    parallax: Point = (1, 1)
    opacity: float = 1
    tint: Colour = NO_TINT


@dataclass(frozen=True)
class TileLayer:
    look: Look
    cells: Cells
    tiles: Mapping[int, Tile]


@dataclass(frozen=True)
class ImageLayer:
    look: Look
    picture: Picture
    repeat_x: bool
    repeat_y: bool


class TileObject(NamedTuple):
    """A tile that was placed freely on an object layer."""

    tile: Tile
    pivot: Point
    corner: Point  # the top left, from the pivot, before the rotation
    size: Point
    rotation: float
    opacity: float
    is_entity: bool  # the game draws these itself


@dataclass(frozen=True)
class ObjectLayer:
    look: Look
    objects: tuple[TileObject, ...]  # in drawing order


Layer = TileLayer | ImageLayer | ObjectLayer


@dataclass(frozen=True)
class Scenery:
    """All that is drawn of a map."""

    bounds: Box  # the map's rectangle, or the box round an infinite map's painted cells
    tile_size: Point  # not always whole, in a scaled map
    layers: tuple[Layer, ...]  # the visible ones, from the back
    front: int  # the index of the first layer above the player's
    render_order: str = "right-down"
    background: Colour | None = None
    parallax_origin: Point = (0, 0)
    entities: tuple[Box, ...] = ()  # where they start, the player first
