"""Terrain from a few lines of text, one character a tile."""

from collections.abc import Sequence
from typing import NamedTuple

from ..units import TILE
from .materials import ONE_WAY, SOLID, STANDARD_MATERIALS, Material
from .region import EMPTY, FULL, SHAPED, Grid, Region, Shape
from .terrain import STEP_HEIGHT, Terrain

HALF = TILE // 2


class Slope(NamedTuple):
    """Ground that runs straight across a tile, by its height at each side."""

    material: Material
    left: int
    right: int

    def shape(self) -> Shape:
        rows = [0] * TILE
        for x in range(TILE):
            height = self.left + (self.right - self.left) * (x + 0.5) / TILE
            top = TILE - max(int(height + 0.5), 1)
            bottom = TILE if self.material is SOLID else top + 1
            for y in range(top, bottom):
                rows[y] |= 1 << x
        return tuple(rows)


SLOPES = {
    "/": Slope(SOLID, 0, TILE),
    "\\": Slope(SOLID, TILE, 0),
    # A gentle hill is 12##34.
    "1": Slope(SOLID, 0, HALF),
    "2": Slope(SOLID, HALF, TILE),
    "3": Slope(SOLID, TILE, HALF),
    "4": Slope(SOLID, HALF, 0),
    "(": Slope(ONE_WAY, 0, TILE),
    ")": Slope(ONE_WAY, TILE, 0),
}


def sketch_terrain(
    rows: Sequence[str], materials: Sequence[Material] = STANDARD_MATERIALS
) -> Terrain:
    """A material's `symbol` fills a tile, and those of `SLOPES` shape one. The rest is empty."""
    grid = Grid(columns=max(map(len, rows), default=0), rows=len(rows))
    tiles = "".join(row.ljust(grid.columns) for row in rows)
    regions = {material: _region(grid, tiles, material) for material in materials}
    if SLOPES.keys().isdisjoint(tiles):
        return Terrain(grid, regions, step_height=0)
    return Terrain(grid, regions, step_height=STEP_HEIGHT, goes_up=True)


def _region(grid: Grid, tiles: str, material: Material) -> Region:
    slopes = {symbol: it.shape() for symbol, it in SLOPES.items() if it.material is material}
    shapes = {index: slopes[tile] for index, tile in enumerate(tiles) if tile in slopes}
    if not shapes and material.symbol not in tiles:
        return Region(grid)
    cell_of = {material.symbol: FULL} | dict.fromkeys(slopes, SHAPED)
    cells = bytes(cell_of.get(tile, EMPTY) for tile in tiles)
    return Region(grid, cells, shapes)
