"""The figures of all that collides under rules 2, each with its material."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...physics.materials import Material
from .. import limits
from ..geometry import Point
from ..reading.document import MapLayer, MapObject, TileFacts
from ..reading.tile_shapes import read_tile_shapes
from ..scenery import Cells
from .collision import NONE, Collisions
from .context import Context
from .figures import Figure, shape_figure, tile_figures, tile_object_figures

# The figures of one tile or object, grouped by their materials.
MaterialFigures = list[tuple[Material, list[Figure]]]


class CollidingLayer(NamedTuple):
    """A tile layer that collides."""

    layer: MapLayer
    cells: Cells
    tiles: dict[int, MaterialFigures]  # by tile id, from the top left of a cell


def find_colliders(
    context: Context, collisions: Collisions
) -> tuple[list[CollidingLayer], MaterialFigures]:
    """The tile layers that collide, and the figures of all the objects that do."""
    finder = _Finder(context, collisions)
    tile_layers = []
    objects: MaterialFigures = []
    for layer in context.document.layers:
        if layer.cells and (tiles := finder.tiles(layer)):
            tile_layers.append(CollidingLayer(layer, layer.cells, tiles))
        for thing in layer.objects:
            objects += finder.object(thing, layer)
    return tile_layers, objects


class _Finder:
    """Works out figures, reading each tile's shapes only once."""

    def __init__(self, context: Context, collisions: Collisions) -> None:
        self._context = context
        self._collisions = collisions
        self._shapes: dict[TileFacts, list[tuple[Material | None, Figure]]] = {}
        self._points = 0

    def tiles(self, layer: MapLayer) -> dict[int, MaterialFigures]:
        cell = self._context.document.tile_size
        return {
            gid: [
                (each, self._counted(tile_figures(layer.tiles[gid], cell, shapes)))
                for each, shapes in self._by_material(layer.facts.get(gid), material)
            ]
            for gid, material in self._collisions.of_tiles(layer).items()
            if gid in layer.tiles
        }

    def object(self, thing: MapObject, layer: MapLayer) -> MaterialFigures:
        if not (material := self._collisions.of_object(thing, layer)):
            return []
        if thing.tile:
            parts = [
                (each, tile_object_figures(thing, thing.tile, shapes))
                for each, shapes in self._by_material(thing.facts, material)
            ]
        elif thing.has_extent:
            parts = [(material, [shape_figure(thing)])]
        else:
            if material is not NONE and thing.shape != "tile":  # a missing tile has its own error
                thing.place.error(
                    f"it is {material.name}, but has no area to collide with. Draw a rectangle or "
                    "an ellipse with a size, a polygon of three points or a polyline of two."
                )
            return []

        def offset(point: Point) -> Point:
            return point[0] + layer.look.offset[0], point[1] + layer.look.offset[1]

        return [
            (each, self._counted([figure.mapped(offset) for figure in figures]))
            for each, figures in parts
        ]

    def _by_material(self, facts: TileFacts | None, material: Material) -> MaterialFigures:
        """A tile's shapes. One that names its own material keeps it, as a spike on a block does.

        A tile without shapes gives one empty list, which stands for its whole picture.
        """
        if facts and facts not in self._shapes:
            self._shapes[facts] = list(self._read_shapes(facts))
        if not facts or not self._shapes[facts]:
            return [(material, [])]
        found = defaultdict(list)
        for own, figure in self._shapes[facts]:
            if own is not NONE:
                found[NONE if material is NONE else own or material].append(figure)
        return list(found.items())

    def _read_shapes(self, facts: TileFacts) -> Iterator[tuple[Material | None, Figure]]:
        for shape in read_tile_shapes(facts):
            if shape.has_extent:
                kind = self._context.meaning(shape.kind)
                own = self._collisions.declared(kind, shape.properties, shape.place)
                yield own, shape_figure(shape)

    def _counted(self, figures: list[Figure]) -> list[Figure]:
        """The same figures, counted toward the limit, as many objects may share one tile."""
        self._points += sum(len(figure.points) for figure in figures)
        if self._points > limits.PARTS:
            raise self._context.document.place.fatal(limits.TOO_MANY_PARTS)
        return figures
