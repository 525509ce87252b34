"""The steps from a file to a level: tidy, parse, then build the level and its scenery."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from game.tiled.document import Document, MapLayer
from game.tiled.files import Files
from game.tiled.images import Images
from game.tiled.parse import parse_map
from game.tiled.problems import MapError, Place, Problem
from game.tiled.rules import build_level
from game.tiled.scenery import Box, ImageLayer, Layer, ObjectLayer, Scenery, TileLayer, TileObject
from game.tiled.spawns import Placed, is_entity
from game.tiled.tidy import tidy_map
from game.world.level import Level


@dataclass(frozen=True)
class LoadedLevel:
    level: Level
    scenery: Scenery
    files: tuple[Path, ...]  # the map, then its tilesets, templates and images


def load_level(path: Path | str) -> LoadedLevel:
    """Raises `MapError` if the map has any error."""
    return read_level(Place(Path(path)), Files())


def load_scenery(path: Path | str) -> tuple[Scenery, list[Problem], list[Path]]:
    """How any map looks, level or not, with its warnings and files. Raises `MapError`."""
    place, files = Place(Path(path)), Files()
    with _raising_errors(place, files):
        document = parse_map(tidy_map(place, files), Images(files, skips_sketches=True))
    return _scenery(document, []), place.problems, list(files.stamps)


def check_level(path: Path | str) -> list[Problem]:
    """Every error, then every warning."""
    place = Place(Path(path))
    with suppress(MapError):
        read_level(place, Files())
    return sorted(dict.fromkeys(place.problems), key=lambda each: each.severity != "error")


def read_level(place: Place, files: Files) -> LoadedLevel:
    with _raising_errors(place, files):
        document = parse_map(tidy_map(place, files), Images(files))
        level, entities = build_level(document)
    return LoadedLevel(level, _scenery(document, entities), tuple(files.stamps))


@contextmanager
def _raising_errors(place: Place, files: Files) -> Iterator[None]:
    """Steps report their errors and go on where they can. This raises them all at the end."""
    with suppress(MapError):
        yield
    if errors := [each for each in dict.fromkeys(place.problems) if each.severity == "error"]:
        raise MapError(errors, tuple(files.stamps))


def _scenery(document: Document, entities: Sequence[Placed]) -> Scenery:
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
        bounds=Box(box.x * width, box.y * height, box.width * width, box.height * height),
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
