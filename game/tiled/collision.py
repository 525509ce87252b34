"""The grid of what collides, from tiles, layers, groups and rectangles."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from game.engine.maps import limits
from game.engine.maps.geometry import Point, box_round, nearest_pixel
from game.engine.maps.problems import Place, Severity, nearest, quoted, suggestion
from game.engine.maps.reading.document import Document, MapLayer, MapObject, Properties, TileFacts
from game.engine.maps.scenery import Cells
from game.engine.names import plain_name
from game.engine.physics import Grid, Terrain
from game.engine.physics.box import Box


class Cell(IntEnum):
    NONE = 0
    SOLID = 1
    ONE_WAY = 2
    HAZARD = 3


COLLISIONS = {cell.name.lower(): cell for cell in Cell}

_SKY = 160  # pixels left empty above an infinite map, for the camera and for things that fly

# Each kind has a bit, so that a whole row of a layer can be merged in with one `|`.
_BITS = {Cell.NONE: 0, Cell.ONE_WAY: 1, Cell.HAZARD: 2, Cell.SOLID: 4}
_STRONGEST = bytes([Cell.NONE, Cell.ONE_WAY, *[Cell.HAZARD] * 2, *[Cell.SOLID] * 252])
_WITH = {cell: bytes(each | bit for each in range(256)) for cell, bit in _BITS.items()}
_WITH[Cell.NONE] = bytes(256)


@dataclass(frozen=True)
class _Sheet:
    """A tile layer that collides."""

    cells: Cells
    bits: dict[int, int]
    shift: tuple[int, int]
    painted: Box


@dataclass(frozen=True)
class _Patch:
    """A rectangle that collides. Its corners are measured in cells."""

    cell: Cell
    corners: list[Point]

    @property
    def box(self) -> Box:
        xs, ys = zip(*self.corners, strict=True)
        x, y = math.floor(min(xs)), math.floor(min(ys))
        return Box.of_size(x, y, math.ceil(max(xs)) - x, math.ceil(max(ys)) - y)


def build_grid(document: Document, entities: Sequence[Box]) -> Terrain:
    """An infinite map's grid also covers its rectangles and `entities`."""
    sheets = list(_sheets(document))
    patches = list(_patches(document))
    box = document.box
    if document.infinite:
        box = _cover(document, sheets, patches, entities)
    if sum(_overlap(patch.box, box) for patch in patches) > limits.MAP_CELLS:
        raise document.place.fatal(
            "the collision rectangles cover over 16 million cells in all, which is the limit. "
            "Remove those that overlap."
        )
    bits = bytearray(box.area)
    for sheet in sheets:
        _paint_sheet(bits, box, sheet)
    for patch in sorted(patches, key=lambda patch: patch.cell is Cell.NONE):  # these cut holes
        _paint_patch(bits, box, patch)
    width, height = document.tile_size
    cells = bytes(bits.translate(_STRONGEST))
    return Terrain.from_cells(
        Grid(box.width, box.height, width, height, box.left * width, box.top * height), cells
    )


def warn_of_near_names(properties: Properties, known: tuple[str, ...], place: Place) -> None:
    for name in properties:
        if name not in known and (near := nearest(name, known)):
            place.warn(f"the property {quoted(name)} is ignored. Did you mean '{near}'?")


def _declared(
    kind: str, properties: Properties, place: Place, severity: Severity = "error"
) -> Cell | None:
    """What a `collision` property says, or else a class."""
    warn_of_near_names(properties, ("collision",), place)
    value = properties.get("collision", "")
    if not (name := plain_name(str(value))):
        return COLLISIONS.get(plain_name(kind))
    if name not in COLLISIONS:
        place.report(severity, f"unknown collision {quoted(value)}. {suggestion(name, COLLISIONS)}")
    return COLLISIONS.get(name)


def _sheets(document: Document) -> Iterator[_Sheet]:
    used = {facts for layer in document.layers for facts in layer.facts.values()}
    of_tile = {facts: _of_tile(facts, facts in used) for facts in document.tile_facts}
    of_layer: dict[MapLayer | None, Cell] = {None: Cell.NONE}
    for layer in document.layers:
        own = _declared(layer.kind, layer.properties, layer.place)
        default = of_layer[layer] = of_layer[layer.group] if own is None else own
        if own and layer.tag in ("objectgroup", "imagelayer"):
            layer.place.warn("collision does nothing here. Set it on a tile layer or a rectangle.")
        kinds = dict.fromkeys(layer.tiles, default)
        for gid, facts in layer.facts.items():
            if (cell := of_tile[facts]) is not None:
                kinds[gid] = cell
        if layer.cells and (bits := {gid: _BITS[cell] for gid, cell in kinds.items() if cell}):
            yield _Sheet(layer.cells, bits, _shift(layer, document.tile_size), layer.painted)


def _of_tile(facts: TileFacts, used: bool) -> Cell | None:
    cell = _declared(facts.kind, facts.properties, facts.place, "error" if used else "warning")
    if used and facts.has_shapes:
        facts.place.warn(
            "its collision shapes are ignored, as cells collide whole. "
            "Use the 'collision' property, and remove the shapes."
        )
    if used and cell is None and (near := nearest(plain_name(facts.kind), tuple(COLLISIONS))):
        facts.place.warn(f"the class {quoted(facts.kind)} is ignored. Did you mean '{near}'?")
    return cell


def _shift(layer: MapLayer, tile_size: tuple[int, int]) -> tuple[int, int]:
    """Collision follows a layer's offset as closely as whole cells can."""
    (x, y), (width, height) = layer.look.offset, tile_size
    columns, rows = nearest_pixel(x / width), nearest_pixel(y / height)
    if (nearest_pixel(x), nearest_pixel(y)) != (columns * width, rows * height):
        layer.place.warn(
            f"it is drawn at an offset of ({x:g}, {y:g}) but collides at "
            f"({columns * width}, {rows * height}). Make the offset a whole number of tiles."
        )
    if layer.look.parallax != (1, 1):
        layer.place.warn(
            "it collides, but parallax draws it somewhere else. "
            "Set the parallax factor to 1, or use tiles that don't collide."
        )
    return columns, rows


def _patches(document: Document) -> Iterator[_Patch]:
    width, height = document.tile_size
    for layer in document.layers:
        for each in layer.objects:
            if (cell := _of_object(each)) is not None:
                outline = each.outline(layer.look.offset)
                # To the nearest pixel, so that a hair's overlap doesn't claim another cell.
                corners = [
                    (nearest_pixel(x) / width, nearest_pixel(y) / height) for x, y in outline
                ]
                yield _Patch(cell, corners)


def _of_object(thing: MapObject) -> Cell | None:
    kind = thing.kind
    if kind and kind not in COLLISIONS:
        return None
    if thing.shape == "tile" and not kind:
        if COLLISIONS.get(plain_name(str(thing.properties.get("collision", "")))):
            thing.place.warn(
                "a tile object without a class is scenery, and doesn't collide. "
                "Paint the tile on a tile layer, or give the object a class such as 'solid'."
            )
        return None
    cell = _declared(kind, thing.properties, thing.place)
    if cell is not None and (thing.shape not in ("rectangle", "tile") or not all(thing.size)):
        thing.place.warn("it doesn't collide. Use a rectangle with a width and a height.")
        return None
    return cell


def _cover(
    document: Document, sheets: list[_Sheet], patches: list[_Patch], entities: Sequence[Box]
) -> Box:
    width, height = document.tile_size
    standing = [
        _Patch(Cell.NONE, [(e.left / width, e.top / height), (e.right / width, e.bottom / height)])
        for e in entities
    ]
    shifted = [sheet.painted.moved(*sheet.shift) for sheet in sheets]
    box = box_round([document.box, *shifted, *(each.box for each in patches + standing)])
    if box.area > limits.LAYER_CELLS:
        raise document.place.fatal(
            f"with its objects, {limits.too_many_cells(box.width, box.height)}"
        )
    sky = min(math.ceil(_SKY / height), limits.LAYER_CELLS // max(box.width, 1))
    return box._replace(top=box.top - sky)


def _overlap(one: Box, other: Box) -> int:
    width = min(one.right, other.right) - max(one.left, other.left)
    height = min(one.bottom, other.bottom) - max(one.top, other.top)
    return max(width, 0) * max(height, 0)


def _paint_sheet(bits: bytearray, grid: Box, sheet: _Sheet) -> None:
    box = sheet.cells.box.moved(*sheet.shift)
    left = max(box.left, grid.left)
    count = min(box.right, grid.right) - left
    if count <= 0:
        return
    zeros = bytes(count)
    for row in range(max(box.top, grid.top), min(box.bottom, grid.bottom)):
        source = (row - box.top) * box.width + left - box.left
        start = (row - grid.top) * grid.width + left - grid.left
        added = bytes(map(sheet.bits.get, sheet.cells.gids[source : source + count], zeros))
        merged = int.from_bytes(added) | int.from_bytes(bits[start : start + count])
        bits[start : start + count] = merged.to_bytes(count)


def _paint_patch(bits: bytearray, grid: Box, patch: _Patch) -> None:
    box = patch.box
    if not _overlap(box, grid):
        return
    left, right = box.left, box.right
    slanted = len({x for x, _ in patch.corners}) > 2
    for row in range(max(box.top, grid.top), min(box.bottom, grid.bottom)):
        if slanted:
            left, right = _span(patch.corners, row)
        start = (row - grid.top) * grid.width - grid.left
        first, last = start + max(left, grid.left), start + min(right, grid.right)
        if first < last:
            bits[first:last] = bits[first:last].translate(_WITH[patch.cell])


def _span(corners: list[Point], row: int) -> tuple[int, int]:
    """The columns that a turned rectangle reaches in one row."""
    xs = [x for x, y in corners if row <= y <= row + 1]
    for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
        crossed = [y for y in (row, row + 1) if min(y1, y2) < y < max(y1, y2)]
        xs += [x1 + (x2 - x1) * (y - y1) / (y2 - y1) for y in crossed]
    return math.floor(min(xs)), math.ceil(max(xs))
