"""Which of a map's layers are drawn, and which of them in front of the entities."""

from collections.abc import Sequence

from game.engine.maps.reading.document import Document, MapLayer
from game.engine.maps.scenery import ImageLayer, Layer, ObjectLayer, Scenery, TileLayer, TileObject
from game.engine.physics.box import Box
from game.tiled.spawns import Placed, is_entity


def build_scenery(document: Document, entities: Sequence[Placed]) -> Scenery:
    entities = sorted(entities, key=lambda each: each.spawn.kind != "hero")
    layers: list[Layer] = []
    front = None
    for layer in document.layers:
        if layer.look.visible and (drawn := _drawn(layer)):
            layers.append(drawn)
        if entities and layer is entities[0].layer:
            front = len(layers)
    (width, height), box = document.tile_size, document.box
    return Scenery(
        bounds=Box.of_size(
            box.left * width, box.top * height, box.width * width, box.height * height
        ),
        tile_size=document.tile_size,
        layers=tuple(layers),
        front=len(layers) if front is None else front,
        render_order=document.render_order,
        background=document.background,
        parallax_origin=document.parallax_origin,
        entities=tuple(each.box for each in entities),
    )


def _drawn(layer: MapLayer) -> Layer | None:
    if layer.cells and layer.tiles:
        return TileLayer(layer.look, layer.cells, layer.tiles)
    if layer.picture:
        return ImageLayer(layer.look, layer.picture, *layer.repeat)
    objects = [
        TileObject(o.tile, o.pivot, o.corner, o.size, o.rotation, o.opacity, is_entity(o))
        for o in layer.objects
        if o.tile and o.visible
    ]
    if layer.sorts_by_y:
        objects.sort(key=lambda each: each.pivot[1])
    return ObjectLayer(layer.look, tuple(objects)) if objects else None
