"""Which objects are entities, where they stand and what they are called."""

from collections.abc import Iterator, Sequence
from dataclasses import Field, fields, replace
from typing import Any

from game.engine.maps.geometry import nearest_pixel
from game.engine.maps.problems import Place, quoted, suggestion
from game.engine.maps.reading.document import Document, MapLayer, MapObject
from game.engine.names import plain_name
from game.engine.physics.box import Box
from game.engine.simulation import Spawn
from game.engine.simulation.settings import SettingError, read_setting
from game.tiled.collision import COLLISIONS, warn_of_near_names
from game.world.cast import CAST


class Placed:
    """An entity to be, with where it stands in the level and in the file."""

    def __init__(self, spawn: Spawn, place: Place, layer: MapLayer) -> None:
        self.spawn, self.place, self.layer = spawn, place, layer
        width, height = CAST[spawn.kind].size
        self.box = Box.of_size(spawn.x - width // 2, spawn.y - height, width, height)

    def moved(self, x: int, y: int) -> "Placed":
        spawn = replace(self.spawn, x=self.spawn.x + x, y=self.spawn.y + y)
        return Placed(spawn, self.place, self.layer)


def is_entity(thing: MapObject) -> bool:
    return thing.kind in CAST


def find_entities(document: Document) -> list[Placed]:
    found = list(_entity_objects(document))
    names = _unique_names([thing for thing, _ in found])
    return [
        Placed(_spawn(thing, name, layer), thing.place, layer)
        for (thing, layer), name in zip(found, names, strict=True)
    ]


def _entity_objects(document: Document) -> Iterator[tuple[MapObject, MapLayer]]:
    for layer in document.layers:
        for facts in dict.fromkeys(layer.facts.values()):
            if (kind := plain_name(facts.kind)) in CAST:
                layer.place.warn(
                    f"a {kind} is painted here as a tile, so it is only a picture. "
                    "Place it on an object layer, with Insert Tile."
                )
        if layer.look.parallax != (1, 1) and any(map(is_entity, layer.objects)):
            layer.place.warn("entities ignore their layer's parallax. Set its factor to 1.")
        for thing in layer.objects:
            if is_entity(thing):
                yield thing, layer
            else:
                _report_other(thing)


def _report_other(thing: MapObject) -> None:
    kind = thing.kind
    if kind and kind not in COLLISIONS:
        hint = suggestion(kind, [*CAST, *COLLISIONS])
        thing.place.error(f"unknown class {quoted(thing.typed_kind)}. {hint}")
    elif not kind and plain_name(thing.name) in CAST:
        thing.place.warn(
            f"it has the name {quoted(thing.name)} but no class, so it is not an entity. "
            "Set its Class (Type, before Tiled 1.9)."
        )
    elif thing.shape == "text" and thing.visible:
        thing.place.warn("text objects are not drawn. Use a sign to show text.")


def _unique_names(things: list[MapObject]) -> list[str]:
    """Of entities that share a name, the hero or else the first keeps it. The rest add their id."""
    names = [""] * len(things)
    taken: set[str] = set()
    is_hero = [thing.kind == "hero" for thing in things]
    for index in sorted(range(len(things)), key=lambda index: not is_hero[index]):
        thing = things[index]
        default = "hero" if is_hero[index] else f"{thing.kind}#{thing.id}"
        name = wanted = thing.name or default
        if name in taken:
            name = f"{wanted}#{thing.id}"
        while name in taken:  # ids repeat only in maps edited by hand
            name += f"-{index}"
        if thing.name and name != wanted:
            thing.place.warn(f"its name is taken, so it is called {quoted(name)}. Rename it.")
        taken.add(name)
        names[index] = name
    return names


def _spawn(thing: MapObject, name: str, layer: MapLayer) -> Spawn:
    kind, settings = thing.kind, fields(CAST[thing.kind].Settings)
    if thing.properties:
        _check_settings(thing, settings)
    outline = thing.outline(layer.look.offset)
    if thing.points and CAST[kind].follows_path:
        path = tuple((nearest_pixel(x), nearest_pixel(y)) for x, y in outline)
        return Spawn(kind, name, *path[0], thing.properties, path)
    xs, ys = zip(*outline, strict=True)
    x, y = nearest_pixel((min(xs) + max(xs)) / 2), nearest_pixel(max(ys))
    return Spawn(kind, name, x, y, {**_drawn_width(thing, settings), **thing.properties})


def _drawn_width(thing: MapObject, settings: Sequence[Field[Any]]) -> dict[str, float]:
    """A rectangle's width is the default of its entity's `width` setting, if it has one."""
    for setting in settings:
        if setting.name == "width" and thing.shape == "rectangle" and thing.size[0]:
            low, high = setting.metadata["low"], setting.metadata["high"]
            return {"width": min(max(thing.size[0], low), high)}
    return {}


def _check_settings(thing: MapObject, settings: Sequence[Field[Any]]) -> None:
    warn_of_near_names(thing.properties, tuple(each.name for each in settings), thing.place)
    for setting in settings:
        if setting.name in thing.properties:
            try:
                read_setting(setting, thing.properties[setting.name])
            except SettingError as error:
                thing.place.error(str(error))
