"""The edges of what collides, to the pixel, as lines for the inspector to draw."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pygame import Rect

from .inspector import Outline
from .physics.box import Box
from .physics.materials import Blocks, Material
from .physics.region import Region
from .physics.terrain import Terrain

Line = tuple[tuple[int, int], tuple[int, int]]

CHUNK = 64  # pixels. Lines are worked out a square at a time, and kept
KEPT_CHUNKS = 128

SOLID = (0x2E, 0xC9, 0x4A)
SPECIAL_SOLID = (0xFF, 0xFF, 0xFF)  # slippery or moving
ONE_WAY = (0xFF, 0xCF, 0x3F)
HURTS = (0xFF, 0x2E, 0x63)
LIQUID = (0x5F, 0xDB, 0xE6)
OTHER = (0xE0, 0x85, 0x40)


class TerrainOutlines:
    """The lines round each material of one terrain."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._chunk = lru_cache(maxsize=KEPT_CHUNKS)(self._trace)

    def within(self, view: Rect) -> Iterator[Outline]:
        for top in range(view.top // CHUNK * CHUNK, view.bottom, CHUNK):
            for left in range(view.left // CHUNK * CHUNK, view.right, CHUNK):
                yield from self._chunk(left, top)

    def _trace(self, left: int, top: int) -> list[Outline]:
        return [
            Outline(_colour_of(material), start, end)
            for material, region in self.terrain.regions.items()
            for start, end in _lines(region, left, top, material.blocks is Blocks.FROM_ABOVE)
        ]


def _colour_of(material: Material) -> tuple[int, int, int]:
    if material.hurts:
        return HURTS
    if material.blocks is Blocks.FROM_ABOVE:
        return ONE_WAY
    if material.blocks is Blocks.ALL_SIDES:
        return SOLID if material.grip == 1 and not material.carry else SPECIAL_SOLID
    return LIQUID if material.is_liquid else OTHER


def _lines(region: Region, left: int, top: int, only_tops: bool) -> list[Line]:
    """Lines through those of the region's pixels that have a neighbour outside it."""
    if not region.touches(left, top, left + CHUNK, top + CHUNK):
        return []
    # With a border of one pixel, to see the neighbours.
    square = Box.of_size(left, top, CHUNK, CHUNK).grown(1)
    rows = [
        region.shadow(Box(square.left, y, square.right, y + 1))
        for y in range(square.top, square.bottom)
    ]
    lines: list[Line] = []
    open_columns: dict[int, int] = {}  # for a lone pixel's x, its line: a wall is then one line
    for y, above, row, below in zip(
        range(top, top + CHUNK), rows, rows[1:], rows[2:], strict=False
    ):
        if only_tops:
            starts_cell = (y - region.grid.top) % region.grid.tile_height == 0
            edge = row if starts_cell else row & ~above
        else:
            edge = row & ~(above & below & (row << 1) & (row >> 1))
        pixels = f"{edge:0{CHUNK + 2}b}"[::-1][1:-1]
        columns = {}
        for run in re.finditer("1+", pixels):
            first = left + run.start()
            last = left + run.end() - 1
            if first == last and first in open_columns:
                index = open_columns[first]
                lines[index] = (lines[index][0], (last, y))
            else:
                index = len(lines)
                lines.append(((first, y), (last, y)))
            if first == last:
                columns[first] = index
        open_columns = columns
    return lines
