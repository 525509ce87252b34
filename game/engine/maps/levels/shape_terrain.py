"""Terrain under rules 2, where collision follows the drawing to the world pixel."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...physics.box import Box
from ...physics.materials import Blocks, Material
from ...physics.region import Grid
from ...physics.terrain import Terrain
from .. import limits
from ..geometry import box_round, nearest_pixel, overlap
from ..problems import LimitError
from ..reading.document import MapLayer
from ..scenery import Cells
from .canvas import Canvas, Stroke, box_strokes, span_strokes
from .cell_terrain import SKY
from .colliders import CollidingLayer, MaterialFigures, find_colliders
from .collision import NONE, Collisions, coded
from .context import Context
from .figures import Figure, fills_its_cell
from .raster import STEPS, Outline, Spans, in_steps, pixel_box

_CELL_SIZES = (16, 32, 64, 128)  # a vast level gets larger cells, so that it has no more of them
_SHAPED = 255  # in a row of codes: a tile that doesn't simply fill its cell
_RUN = re.compile(rb"([^\x00])\1*+")  # one code other than 0, repeated


class _Collider(NamedTuple):
    """Outlines of one material, from one object or tile."""

    material: Material
    outlines: list[Outline]

    @property
    def box(self) -> Box:
        return box_round([outline.box for outline in self.outlines])


def build_shape_terrain(context: Context, collisions: Collisions, entities: list[Box]) -> Terrain:
    """An infinite map's grid also covers all that collides, and `entities`."""
    document = context.document
    tile_layers, objects = find_colliders(context, collisions)
    try:
        grid = _grid(_bounds(context, tile_layers, objects, entities))
        builder = _Builder(context, grid)
        builder.add(tile_layers, objects)
    except LimitError as error:
        raise document.place.fatal(str(error)) from None
    used = [each for each in context.vocabulary.materials if each in builder.canvases]
    regions = {material: builder.canvases.pop(material).region() for material in used}
    return Terrain(grid, regions, goes_up=not document.infinite)


def _bounds(
    context: Context,
    tile_layers: list[CollidingLayer],
    objects: MaterialFigures,
    entities: list[Box],
) -> Box:
    scale = context.scale
    width, height = (side * scale for side in context.document.tile_size)
    cells = context.document.box
    if context.document.infinite:
        boxes = entities + [Outline(it, scale).box for _, figures in objects for it in figures]
        boxes += [_reach(tile_layer, context) for tile_layer in tile_layers]
        cells = box_round([cells, *(_cells_under(box, width, height) for box in boxes)])
        cells = cells._replace(top=cells.top - math.ceil(SKY / height))
    sides = cells.left * width, cells.top * height, cells.right * width, cells.bottom * height
    return Box(*map(nearest_pixel, sides))


def _reach(tile_layer: CollidingLayer, context: Context) -> Box:
    """All that the tiles of an infinite map's layer may cover."""
    painted = tile_layer.layer.painted
    figures = [it for parts in tile_layer.tiles.values() for _, figures in parts for it in figures]
    corners = (painted.left, painted.top), (painted.right - 1, painted.bottom - 1)
    origins = [_origin(context, tile_layer.layer, *corner) for corner in corners]
    return box_round([Outline(it, context.scale, *at).box for it in figures for at in origins])


def _cells_under(box: Box, width: float, height: float) -> Box:
    """The cells that a box reaches by over half a pixel, as their own edges are rounded."""
    return Box(
        math.floor((box.left + 0.5) / width),
        math.floor((box.top + 0.5) / height),
        math.ceil((box.right - 0.5) / width),
        math.ceil((box.bottom - 0.5) / height),
    )


def _origin(context: Context, layer: MapLayer, column: int, row: int) -> tuple[int, int]:
    """The top left of a cell of the map, in steps."""
    width, height = context.document.tile_size
    x, y = layer.look.offset
    scale = context.scale
    return in_steps((x + column * width) * scale), in_steps((y + row * height) * scale)


def _grid(box: Box) -> Grid:
    """A grid over the box, of the smallest cells that keep it within the limit."""
    for size in _CELL_SIZES:
        columns = math.ceil(box.width / size)
        rows = math.ceil(box.height / size)
        if columns * rows <= limits.LAYER_CELLS:
            spare = columns * size - box.width, rows * size - box.height
            return Grid(columns, rows, size, size, box.left, box.top, *spare)
    raise LimitError(limits.too_large(box.width, box.height))


class _Builder:
    """Paints a canvas for each material. It measures from the grid's corner."""

    def __init__(self, context: Context, grid: Grid) -> None:
        self.canvases: dict[Material, Canvas] = {}
        self._context = context
        self._grid = grid
        self._size = grid.tile_width
        # A row taller than the map, so that a ledge's top is not taken to be where it was cut off.
        self._window = Box(0, -1, grid.box.width, grid.box.height)
        self._outline_length = 0

    def add(self, tile_layers: list[CollidingLayer], objects: MaterialFigures) -> None:
        x = -self._grid.left * STEPS
        y = -self._grid.top * STEPS
        colliders = [self._collider(material, figures, x, y) for material, figures in objects]
        self._check_objects(colliders)
        self._check_tiles(tile_layers)
        for tile_layer in tile_layers:
            self._paint_layer(tile_layer)
        for collider in sorted(colliders, key=lambda each: each.material is NONE):  # holes last
            if collider.material is NONE:
                strokes = list(self._strokes(collider, self._window))
                for canvas in self.canvases.values():
                    canvas.erase(strokes)
            else:
                self._canvas(collider.material).paint(self._strokes(collider, self._window))

    def _check_objects(self, colliders: list[_Collider]) -> None:
        covered = sum(self._cells_in(overlap(collider.box, self._window)) for collider in colliders)
        if covered > limits.MAP_CELLS:
            raise LimitError(limits.TOO_MUCH_COVERED)
        for collider in colliders:
            self._count_outline(collider, self._window)

    def _check_tiles(self, tile_layers: list[CollidingLayer]) -> None:
        covered = 0
        for tile_layer in tile_layers:
            shaped = [gid for gid, parts in tile_layer.tiles.items() if not self._is_plain(parts)]
            counts = Counter(tile_layer.cells.gids if shaped else ())
            for gid in shaped:
                for material, figures in tile_layer.tiles[gid]:
                    covered += counts[gid] * self._cells_in(self._collider(material, figures).box)
        if covered > limits.LAYER_CELLS:
            raise LimitError(limits.TOO_MANY_SHAPED_TILES)

    def _cells_in(self, box: Box) -> int:
        return math.ceil(box.width / self._size) * math.ceil(box.height / self._size)

    def _count_outline(self, collider: _Collider, window: Box) -> None:
        self._outline_length += sum(outline.length(window) for outline in collider.outlines)
        if self._outline_length > limits.OUTLINE_PIXELS:
            raise LimitError(limits.TOO_MUCH_OUTLINE)

    def _is_plain(self, parts: MaterialFigures) -> bool:
        """Whether a tile simply fills its cell with one material."""
        return len(parts) == 1 and fills_its_cell(parts[0][1], self._context.document.tile_size)

    def _paint_layer(self, tile_layer: CollidingLayer) -> None:
        """Plain tiles are painted a run at a time. Others are worked out once, and stamped."""
        materials = self._context.vocabulary.materials
        codes = {
            gid: materials.index(parts[0][0]) + 1 if self._is_plain(parts) else _SHAPED
            for gid, parts in tile_layer.tiles.items()
        }
        # A shaped tile's strokes, by its id and by where its corner falls in a cell of the grid.
        stamps: dict[tuple[int, int, int], list[tuple[Canvas, list[Stroke]]]] = {}
        for row, first, end, code in _runs(tile_layer.cells, codes):
            if code != _SHAPED:
                left, top = self._corner(tile_layer, first, row)
                box = pixel_box(left, top, *self._corner(tile_layer, end, row + 1))
                material = materials[code - 1]
                self._canvas(material).paint(self._box_strokes(material, box, self._window))
                continue
            for column in range(first, end):
                gid = tile_layer.cells.gid_at(column, row)
                x, y = self._corner(tile_layer, column, row)
                columns, x = divmod(x, self._size * STEPS)
                rows, y = divmod(y, self._size * STEPS)
                if (gid, x, y) not in stamps:
                    stamps[gid, x, y] = list(self._stamp(tile_layer.tiles[gid], x, y))
                for canvas, strokes in stamps[gid, x, y]:
                    canvas.paint(strokes, columns, rows)

    def _corner(self, tile_layer: CollidingLayer, column: int, row: int) -> tuple[int, int]:
        x, y = _origin(self._context, tile_layer.layer, column, row)
        return x - self._grid.left * STEPS, y - self._grid.top * STEPS

    def _stamp(
        self, parts: MaterialFigures, x: int, y: int
    ) -> Iterator[tuple[Canvas, list[Stroke]]]:
        for material, figures in parts:
            collider = self._collider(material, figures, x, y)
            left, top, right, bottom = collider.box
            window = Box(left - 1, top - 1, right + 1, bottom + 1)  # a line may lie just outside
            self._count_outline(collider, window)
            yield self._canvas(material), list(self._strokes(collider, window))

    def _collider(
        self, material: Material, figures: list[Figure], x: int = 0, y: int = 0
    ) -> _Collider:
        return _Collider(material, [Outline(it, self._context.scale, x, y) for it in figures])

    def _strokes(self, collider: _Collider, window: Box) -> Iterator[Stroke]:
        if len(collider.outlines) == 1 and collider.outlines[0].is_box:
            return self._box_strokes(collider.material, collider.box, window)
        spans: Spans = {}
        for outline in collider.outlines:
            outline.add_to(spans, window)
        return span_strokes(spans, self._size, only_top=_is_ledge(collider.material))

    def _box_strokes(self, material: Material, box: Box, window: Box) -> Iterator[Stroke]:
        if _is_ledge(material):
            box = box._replace(bottom=box.top + 1)
        return box_strokes(overlap(box, window), self._size)

    def _canvas(self, material: Material) -> Canvas:
        if material not in self.canvases:
            self.canvases[material] = Canvas(self._grid, is_ledge=_is_ledge(material))
        return self.canvases[material]


def _is_ledge(material: Material) -> bool:
    return material.blocks is Blocks.FROM_ABOVE


def _runs(cells: Cells, codes: dict[int, int]) -> Iterator[tuple[int, int, int, int]]:
    """Each run of cells with one code: its row, first column, the column after it, and the code."""
    box = cells.box
    for row in range(box.top, box.bottom):
        start = (row - box.top) * box.width
        line = coded(cells.gids[start : start + box.width], codes)
        for run in _RUN.finditer(line):
            yield row, box.left + run.start(), box.left + run.end(), line[run.start()]
