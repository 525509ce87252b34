"""A sketched level as a Tiled map, so that a replay can name it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from game.engine.files import FileKind
from game.engine.physics import Box, Region
from game.engine.physics.region import FULL
from game.engine.simulation import Level, Spawn
from game.tiled import VOCABULARY
from game.world.cast import CAST

LAYER = "sketch"
SKETCH_MAP = FileKind("a map saved from a sketch", lambda start: b'"name": "sketch"' in start)

Json = dict[str, Any]


def map_text(level: Level) -> str:
    """Tiled's JSON, with a rectangle for each piece of terrain and a point for each entity."""
    grid = level.terrain.grid
    rules = 2 if level.terrain.step_height or any(map(_needs_rules_2, level.spawns)) else 1
    objects = [
        _rectangle(material.name, box)
        for material, region in level.terrain.regions.items()
        for box in _boxes(region)
    ]
    objects += [_entity(spawn, rules) for spawn in level.spawns]
    numbered = [{"id": number, **each} for number, each in enumerate(objects, 1)]
    document = {
        "type": "map",
        "orientation": "orthogonal",
        "width": grid.columns,
        "height": grid.rows,
        "tilewidth": grid.tile_width,
        "tileheight": grid.tile_height,
        "properties": _properties({"rules": rules} if rules > 1 else {}),
        "tilesets": [],
        "layers": [{"type": "objectgroup", "name": LAYER, "objects": numbered}],
    }
    return json.dumps(document) + "\n"


def _boxes(region: Region) -> Iterator[Box]:
    """Each full cell, and each row of pixels in a shaped one."""
    grid = region.grid
    for index, cell in enumerate(region.cells):
        row, column = divmod(index, grid.columns)
        left = column * grid.tile_width
        top = row * grid.tile_height
        if cell == FULL:
            yield Box.of_size(left, top, grid.tile_width, grid.tile_height)
        for depth, line in enumerate(region.shapes.get(index, ())):
            pixels = f"{line:b}"[::-1]  # reversed, as the lowest bit is the leftmost pixel
            for run in re.finditer("1+", pixels):
                yield Box.of_size(left + run.start(), top + depth, len(run[0]), 1)


def _rectangle(material: str, box: Box) -> Json:
    return {"type": material, "x": box.left, "y": box.top, "width": box.width, "height": box.height}


def _needs_rules_2(spawn: Spawn) -> bool:
    return any(name in spawn.properties for name in VOCABULARY.rules_2_settings.get(spawn.kind, ()))


def _entity(spawn: Spawn, rules: int) -> Json:
    properties = dict(spawn.properties)
    if rules > 1:  # spell out the defaults that those rules would change
        for name in VOCABULARY.rules_2_settings.get(spawn.kind, ()):
            default = getattr(CAST[spawn.kind].Settings, name)
            properties.setdefault(name, getattr(default, "name", default))
    place = {"x": spawn.x, "y": spawn.y, "point": True}
    return {"type": spawn.kind, "name": spawn.name, "properties": _properties(properties), **place}


def _properties(values: dict[str, Any]) -> list[Json]:
    return [{"name": name, "value": str(value)} for name, value in values.items()]
