"""Which objects are entities, where they stand and what they are called."""

import math
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from itertools import product

from ...names import plain_name, quoted
from ...simulation.level import Spawn
from ...simulation.settings import SettingError, read_setting
from .. import limits
from ..geometry import Point, nearest_pixel
from ..problems import enum_hint, warn_of_near_names
from ..reading.document import MapLayer, MapObject
from .context import USE_RULES_2, Context
from .draft import Placed

_SLACK = 2  # pixels by which a filled rectangle may be too long without gaining a block


def find_entities(context: Context) -> list[Placed]:
    found = list(_entity_objects(context))
    names = _unique_names([thing for thing, _ in found], context.vocabulary.player)
    taken = set(names)
    entities: list[Placed] = []
    for (thing, layer), name in zip(found, names, strict=True):
        entity = _place(context, thing, layer, name)
        if context.rules > 1 and is_filled(context, thing):
            entities += _fill(context, entity, taken, room=limits.OBJECTS - len(entities))
        else:
            entities.append(entity)
    return entities


def is_filled(context: Context, thing: MapObject) -> bool:
    """Whether the object is a rectangle that stands for as many entities as fill it."""
    return thing.kind in context.vocabulary.filled_classes and thing.is_sized


def drawn_size(context: Context, entity: Placed) -> Point:
    """The size of an entity's object as Tiled shows it, in world pixels."""
    left, top, right, bottom = _edges(context, entity.thing, entity.layer)
    return right - left, bottom - top


def _entity_objects(context: Context) -> Iterator[tuple[MapObject, MapLayer]]:
    classes = context.vocabulary.classes
    for layer in context.document.layers:
        for facts in dict.fromkeys(layer.facts.values()):
            if (kind := context.meaning(facts.kind)) in classes:
                layer.place.warn(
                    f"a {kind} is painted here as a tile, so it is only a picture. "
                    "Place it on an object layer, with Insert Tile."
                )
        if layer.look.parallax != (1, 1) and any(it.kind in classes for it in layer.objects):
            layer.place.warn("entities ignore their layer's parallax. Set its factor to 1.")
        for thing in layer.objects:
            if thing.kind in classes:
                yield thing, layer
            elif not thing.typed_kind and plain_name(thing.name) in classes:
                thing.place.warn(
                    f"it has the name {quoted(thing.name)} but no class, so it is not an entity. "
                    "Set its Class (Type, before Tiled 1.9)."
                )
            elif thing.shape == "text" and thing.visible:
                thing.place.warn("text objects are not drawn. Use a picture or an entity.")


def _unique_names(things: list[MapObject], player: str) -> list[str]:
    """Of entities that share a name, the player or else the first keeps it. The rest add an id."""
    names = [""] * len(things)
    taken: set[str] = set()
    for index in sorted(range(len(things)), key=lambda index: things[index].kind != player):
        thing = things[index]
        name = thing.name or (player if thing.kind == player else f"{thing.kind}#{thing.id}")
        if name in taken:
            name = f"{name}#{thing.id}"
        names[index] = _claim(name, index, taken)
    return names


def _claim(name: str, index: int, taken: set[str]) -> str:
    """A name that is not yet taken. It is then added to `taken`."""
    while name in taken:  # ids repeat only in maps edited by hand
        name += f"-{index}"
    taken.add(name)
    return name


def _place(context: Context, thing: MapObject, layer: MapLayer, name: str) -> Placed:
    kind = context.vocabulary.classes[thing.kind]
    properties = _properties(context, thing)
    if thing.points and kind.follows_path:
        points = _outline(context, thing, layer)
        path = tuple((_column(context, x), nearest_pixel(y)) for x, y in points)
        return Placed(Spawn(thing.kind, name, *path[0], properties, path), kind.size, thing, layer)

    left, top, right, bottom = _edges(context, thing, layer)
    x = _column(context, (left + right) / 2)
    y = nearest_pixel(bottom)
    size = None
    if kind.is_resizable and thing.has_extent:
        width = 2 * max(nearest_pixel((right - left) / 2), 1)  # a box's width is always even
        height = max(y - nearest_pixel(top), 1)
        if max(width, height) > limits.ENTITY_SIDE or width * height > limits.ENTITY_PIXELS:
            thing.place.error(limits.entity_too_large(width, height))
        size = width, height
    spawn = Spawn(thing.kind, name, x, y, properties, size=size)
    return Placed(spawn, size or kind.size, thing, layer)


def _outline(context: Context, thing: MapObject, layer: MapLayer) -> list[Point]:
    return [(x * context.scale, y * context.scale) for x, y in thing.outline(layer.look.offset)]


def _edges(
    context: Context, thing: MapObject, layer: MapLayer
) -> tuple[float, float, float, float]:
    xs, ys = zip(*_outline(context, thing, layer), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _column(context: Context, x: float) -> int:
    """Round an x. Under rules 2 a half goes toward the map's middle, so mirroring is exact."""
    if context.rules == 1:
        return nearest_pixel(x)
    document = context.document
    middle = (document.box.left + document.box.right) / 2 * document.tile_size[0] * context.scale
    x = round(x, 6)  # scaling leaves a half a little over or under
    return nearest_pixel(x) if x < middle else -nearest_pixel(-x)


def _fill(context: Context, entity: Placed, taken: set[str], room: int) -> Iterator[Placed]:
    """Copies of an entity that reach each edge of its rectangle, overlapping if they must."""
    left, top, right, bottom = _edges(context, entity.thing, entity.layer)
    width, height = entity.size
    columns = max(math.ceil((right - left - _SLACK) / width), 1)
    rows = max(math.ceil((bottom - top - _SLACK) / height), 1)
    if columns * rows > room:
        raise entity.place.fatal(
            f"filling it takes {columns * rows:,} blocks, which passes the limit of "
            f"{limits.OBJECTS:,} objects in a map. Make it smaller."
        )
    xs = _spread(left + width / 2, right - width / 2, columns)
    ys = _spread(top + height, bottom, rows) if rows > 1 else [top + height]
    for index, (y, x) in enumerate(product(ys, xs)):
        name = entity.spawn.name
        if index:
            name = _claim(f"{name}-{index + 1}", index, taken)
        spawn = replace(entity.spawn, name=name, x=_column(context, x), y=nearest_pixel(y))
        yield replace(entity, spawn=spawn)


def _spread(first: float, last: float, count: int) -> list[float]:
    if count == 1:
        return [(first + last) / 2]
    return [first + (last - first) * index / (count - 1) for index in range(count)]


def _properties(context: Context, thing: MapObject) -> dict[str, object]:
    """An entity's properties, checked against its class's settings."""
    settings = context.vocabulary.settings(thing.kind)
    newer = context.vocabulary.rules_2_settings.get(thing.kind, {})
    properties = dict(thing.properties)
    if context.rules > 1:
        properties = {**newer, **properties}
    else:
        for name in newer:
            if name in properties and not thing.inherits(name):
                thing.place.warn(f"the property '{name}' is ignored. {USE_RULES_2}.")
            properties.pop(name, None)

    warn_of_near_names(properties, settings, thing.place)
    for name, setting in settings.items():
        if name in properties:
            try:
                read_setting(setting, properties[name])
            except SettingError as error:
                hint = enum_hint(properties[name]) if isinstance(setting.default, Enum) else ""
                thing.place.error(f"{error}{hint}")

    if "width" in settings and _gives_width(context, thing):
        bounds = settings["width"].metadata
        width = max(thing.size[0] * context.scale, bounds.get("low", 0))
        width = min(width, bounds.get("high", math.inf))
        properties["width"] = width if context.rules == 1 else nearest_pixel(width)
    return properties


def _gives_width(context: Context, thing: MapObject) -> bool:
    """Whether the width that it is drawn at is its `width` setting."""
    if context.rules > 1 and thing.shape == "tile":
        return "width" not in thing.properties or (thing.is_sized and thing.inherits("width"))
    return thing.shape == "rectangle" and bool(thing.size[0]) and "width" not in thing.properties
