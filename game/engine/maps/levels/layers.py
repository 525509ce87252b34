"""Which of a map's layers are drawn, and which of them in front of the entities."""

from collections.abc import Sequence

from ...physics.box import Box
from ..reading.document import Document, MapLayer, MapObject
from ..scenery import ImageLayer, Layer, ObjectLayer, Scenery, TileLayer, TileObject
from .draft import Placed


def build_scenery(document: Document, entities: Sequence[Placed]) -> Scenery:
    """The first of `entities` is the player."""
    entity_objects = {entity.thing for entity in entities}
    layers: list[Layer] = []
    front = None
    for layer in document.layers:
        if layer.look.visible and (drawn := _drawn(layer, entity_objects)):
            layers.append(drawn)
        if entities and layer is entities[0].layer:
            front = len(layers)
    width, height = document.tile_size
    left, top, right, bottom = document.box
    return Scenery(
        bounds=Box(left * width, top * height, right * width, bottom * height),
        tile_size=document.tile_size,
        layers=tuple(layers),
        front=len(layers) if front is None else front,
        render_order=document.render_order,
        background=document.background,
        parallax_origin=document.parallax_origin,
        entities=tuple(each.box for each in entities),
    )


def _drawn(layer: MapLayer, entities: set[MapObject]) -> Layer | None:
    if layer.cells and layer.tiles:
        return TileLayer(layer.look, layer.cells, layer.tiles)
    if layer.picture:
        return ImageLayer(layer.look, layer.picture, *layer.repeat)
    objects = [
        TileObject(it.tile, it.pivot, it.corner, it.size, it.rotation, it.opacity, it in entities)
        for it in layer.objects
        if it.tile and it.visible
    ]
    if layer.sorts_by_y:
        objects.sort(key=lambda each: each.pivot[1])
    return ObjectLayer(layer.look, tuple(objects)) if objects else None
