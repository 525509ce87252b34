"""Terrain under rules 1, where whatever collides fills whole cells of the map's own grid."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...physics.box import Box
from ...physics.materials import HAZARD, ONE_WAY, SOLID, Material
from ...physics.region import EMPTY, FULL, Grid, Region
from ...physics.terrain import Terrain
from .. import limits
from ..geometry import Point, box_holding, box_round, nearest_pixel, overlap
from ..problems import Place
from ..reading.document import Document, MapLayer, MapObject
from ..scenery import Cells
from .collision import NONE, Collisions, coded
from .context import USE_RULES_2, Context
from .figures import fills_its_cell, tile_figures

SKY = 160  # pixels left empty above an infinite map, for the camera and for things that fly

_STRONGEST_FIRST = (SOLID, HAZARD, ONE_WAY)  # a cell has only one of these

_Planes = dict[Material, bytearray]  # for each material, a byte a cell


@dataclass(frozen=True)
class _CollidingLayer:
    """A tile layer that collides."""

    cells: Cells
    materials: dict[int, Material]  # by tile id
    shift: tuple[int, int]  # its offset, in cells
    painted: Box


@dataclass(frozen=True)
class _Rectangle:
    """A rectangle that collides. Its corners are measured in cells."""

    material: Material
    corners: list[Point]
    place: Place

    @property
    def box(self) -> Box:
        return box_holding(self.corners)

    @property
    def is_slanted(self) -> bool:
        return len({x for x, _ in self.corners}) > 2


def build_cell_terrain(context: Context, collisions: Collisions, entities: list[Box]) -> Terrain:
    """An infinite map's grid also covers its rectangles and `entities`."""
    document = context.document
    layers = list(_colliding_layers(document, collisions))
    rectangles = list(_colliding_rectangles(document, collisions))
    _warn_of_off_grid(rectangles)
    box = (
        _infinite_bounds(document, layers, rectangles, entities)
        if document.infinite
        else document.box
    )
    if sum(overlap(rectangle.box, box).area for rectangle in rectangles) > limits.MAP_CELLS:
        raise document.place.fatal(limits.TOO_MUCH_COVERED)

    planes: _Planes = defaultdict(lambda: bytearray(box.area))
    for layer in layers:
        _paint_layer(planes, box, layer)
    for rectangle in sorted(rectangles, key=lambda each: each.material is NONE):  # holes come last
        _paint_rectangle(planes, box, rectangle)
    _keep_strongest(planes)

    width, height = document.tile_size
    grid = Grid(box.width, box.height, width, height, box.left * width, box.top * height)
    used = [each for each in context.vocabulary.materials if FULL in planes.get(each, b"")]
    regions = {each: Region(grid, bytes(planes.pop(each))) for each in used}
    return Terrain(grid, regions, step_height=0)


def _colliding_layers(document: Document, collisions: Collisions) -> Iterator[_CollidingLayer]:
    for layer in document.layers:
        if layer.cells and (materials := collisions.of_tiles(layer)):
            _warn_of_shapes(layer, materials, document.tile_size)
            yield _CollidingLayer(
                layer.cells, materials, _shift(layer, document.tile_size), layer.painted
            )


def _warn_of_shapes(layer: MapLayer, gids: dict[int, Material], cell: tuple[int, int]) -> None:
    for gid in gids.keys() & layer.tiles.keys():
        facts = layer.facts.get(gid)
        if facts and facts.shapes:
            layer.place.warn(
                "its tiles' collision shapes are ignored, as cells collide whole. "
                f"{USE_RULES_2}, and they count."
            )
        elif not fills_its_cell(tile_figures(layer.tiles[gid], cell), cell):
            layer.place.warn(
                "it has tiles whose pictures don't match their cells, and only the cells collide. "
                f"{USE_RULES_2}, and they collide as drawn."
            )


def _shift(layer: MapLayer, tile_size: tuple[int, int]) -> tuple[int, int]:
    """Collision follows a layer's offset as closely as whole cells can."""
    x, y = layer.look.offset
    width, height = tile_size
    columns = nearest_pixel(x / width)
    rows = nearest_pixel(y / height)
    if (nearest_pixel(x), nearest_pixel(y)) != (columns * width, rows * height):
        layer.place.warn(
            f"it is drawn at an offset of ({x:g}, {y:g}) but collides at ({columns * width}, "
            f"{rows * height}). {USE_RULES_2}, or make the offset a whole number of tiles."
        )
    return columns, rows


def _colliding_rectangles(document: Document, collisions: Collisions) -> Iterator[_Rectangle]:
    width, height = document.tile_size
    for layer in document.layers:
        for thing in layer.objects:
            if (material := collisions.of_object(thing, layer)) and _is_rectangle(thing):
                # To the nearest pixel, so that a hair's overlap doesn't claim another cell.
                corners = [
                    (nearest_pixel(x) / width, nearest_pixel(y) / height)
                    for x, y in thing.outline(layer.look.offset)
                ]
                yield _Rectangle(material, corners, thing.place)


def _is_rectangle(thing: MapObject) -> bool:
    if thing.shape in ("rectangle", "tile") and all(thing.size):
        if thing.facts and thing.facts.shapes:
            thing.place.warn(f"its tile's collision shapes are ignored. {USE_RULES_2}.")
        return True
    other_way = f" Or: {USE_RULES_2}, and it collides as drawn." if thing.has_extent else ""
    thing.place.warn(f"it doesn't collide. Use a rectangle with a width and a height.{other_way}")
    return False


def _warn_of_off_grid(rectangles: list[_Rectangle]) -> None:
    off_grid = [
        rectangle
        for rectangle in rectangles
        if rectangle.is_slanted or any(x % 1 or y % 1 for x, y in rectangle.corners)
    ]
    if off_grid:
        others = f", like {len(off_grid) - 1:,} more" if len(off_grid) > 1 else ""
        off_grid[0].place.warn(
            f"it is off the grid{others}, and covers the whole of each cell that it touches. "
            f"{USE_RULES_2}, and it collides as drawn."
        )


def _infinite_bounds(
    document: Document,
    layers: list[_CollidingLayer],
    rectangles: list[_Rectangle],
    entities: Sequence[Box],
) -> Box:
    """The cells of an infinite map's grid: round all that it holds, with some sky above."""
    width, height = document.tile_size
    standing = [
        box_holding([(it.left / width, it.top / height), (it.right / width, it.bottom / height)])
        for it in entities
    ]
    shifted = [layer.painted.moved(*layer.shift) for layer in layers]
    box = box_round(
        [document.box, *shifted, *standing, *(rectangle.box for rectangle in rectangles)]
    )
    if box.area > limits.LAYER_CELLS:
        too_many = limits.too_many_cells(box.width, box.height)
        raise document.place.fatal(f"with its objects, {too_many}")
    sky = min(math.ceil(SKY / height), limits.LAYER_CELLS // max(box.width, 1))
    return box._replace(top=box.top - sky)


def _paint_layer(planes: _Planes, grid: Box, layer: _CollidingLayer) -> None:
    """A row at a time, as one long number, so that it merges with one `|`."""
    box = layer.cells.box.moved(*layer.shift)
    shared = overlap(box, grid)
    count = shared.width
    materials = list(dict.fromkeys(layer.materials.values()))
    codes = {gid: materials.index(each) + 1 for gid, each in layer.materials.items()}
    # For each material, a table that translates its code to a full cell, and any other to none.
    tables = {
        material: bytes(FULL if each == code else EMPTY for each in range(256))
        for code, material in enumerate(materials, 1)
    }
    for row in range(shared.top, shared.bottom):
        source = (row - box.top) * box.width + shared.left - box.left
        start = (row - grid.top) * grid.width + shared.left - grid.left
        line = coded(layer.cells.gids[source : source + count], codes)
        for material, table in tables.items():
            plane = planes[material]
            added = int.from_bytes(line.translate(table))
            merged = added | int.from_bytes(plane[start : start + count])
            plane[start : start + count] = merged.to_bytes(count)


def _paint_rectangle(planes: _Planes, grid: Box, rectangle: _Rectangle) -> None:
    shared = overlap(rectangle.box, grid)
    is_hole = rectangle.material is NONE
    changed = list(planes.values()) if is_hole else [planes[rectangle.material]]
    cell = bytes([EMPTY if is_hole else FULL])
    is_slanted = rectangle.is_slanted
    for row in range(shared.top, shared.bottom):
        left, right = _span(rectangle.corners, row) if is_slanted else (shared.left, shared.right)
        start = (row - grid.top) * grid.width - grid.left
        first = start + max(left, grid.left)
        end = start + min(right, grid.right)
        if first < end:
            for plane in changed:
                plane[first:end] = cell * (end - first)


def _span(corners: list[Point], row: int) -> tuple[int, int]:
    """The columns that a turned rectangle reaches in one row."""
    xs = [x for x, y in corners if row <= y <= row + 1]
    for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
        crossed = [y for y in (row, row + 1) if min(y1, y2) < y < max(y1, y2)]
        xs += [x1 + (x2 - x1) * (y - y1) / (y2 - y1) for y in crossed]
    return math.floor(min(xs)), math.ceil(max(xs))


def _keep_strongest(planes: _Planes) -> None:
    """Where solid, hazard and one-way share a cell, clear all but the first of them."""
    taken = 0  # every cell at once, as one long number
    for plane in [planes[material] for material in _STRONGEST_FIRST if material in planes]:
        cells = int.from_bytes(plane)
        if cells & taken:
            plane[:] = (cells & ~taken).to_bytes(len(plane))
        taken |= cells
