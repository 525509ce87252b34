"""What makes a map a level: one hero with room to stand, an exit, known music and weather."""

from collections.abc import Collection

from game.engine.maps.problems import quoted, suggestion
from game.engine.maps.reading.document import Document
from game.engine.names import plain_name
from game.engine.physics import Terrain
from game.engine.physics.box import Box
from game.engine.simulation import Level
from game.paths import assets_folder
from game.tiled.collision import build_grid, warn_of_near_names
from game.tiled.spawns import Placed, find_entities
from game.world.cast import CAST

WEATHERS = ("none", "snow", "drips", "embers")
_TILE_SIZE = (16, 16)
_SLIP = 4  # pixels by which a hero placed without snapping may overlap a wall


def music_names() -> list[str]:
    return sorted({path.stem for path in (assets_folder() / "music").glob("*.ogg")})


def build_level(document: Document) -> tuple[Level, list[Placed]]:
    entities = find_entities(document)
    terrain = build_grid(document, [each.box for each in entities])
    grid = terrain.grid
    _check_roll_call(document, entities)
    hero = next((each for each in entities if each.spawn.kind == "hero"), None)
    for index, each in enumerate(entities):
        if not grid.left <= each.spawn.x <= grid.right or each.box.top >= grid.bottom:
            each.place.report(
                "error" if each is hero else "warning",
                f"the {each.spawn.kind} is outside the map. Move it in, or use Map > Resize Map.",
            )
        elif each is hero:
            entities[index] = _settled(each, terrain)
            _check_for_ground(entities[index], terrain)
        elif _is_buried(each, terrain):
            each.place.warn(f"the {each.spawn.kind} is inside a wall. Move it to a clear space.")
        elif each.spawn.kind == "checkpoint":
            _check_for_ground(each, terrain)
    if document.tile_size != _TILE_SIZE:
        document.place.warn(
            "the tile size is {} x {}, and the hero keeps its size and jump in pixels. "
            "Design for a jump of about 55 px, or use 16 x 16 tiles.".format(*document.tile_size)
        )
    warn_of_near_names(document.properties, ("title", "music", "weather"), document.place)
    weather = _choose(document, "weather", WEATHERS)
    level = Level(
        terrain,
        tuple(each.spawn for each in entities),
        title=str(document.properties.get("title", "")).strip(),
        music=_choose(document, "music", music_names()),
        weather="" if weather == "none" else weather,
    )
    return level, entities


def _check_roll_call(document: Document, entities: list[Placed]) -> None:
    heroes = [each for each in entities if each.spawn.kind == "hero"]
    if not heroes:
        document.place.error("there is no hero. Add an object of class 'hero' to an object layer.")
    for extra in heroes[1:]:
        extra.place.error(f"a level has one hero, and {heroes[0].place.part} is one. Remove one.")
    if not any(each.spawn.kind == "exit" for each in entities):
        document.place.warn("there is no exit, so it can't be won. Add an object of class 'exit'.")


def _settled(hero: Placed, terrain: Terrain) -> Placed:
    """The hero, moved clear of a wall or floor that it only just overlaps."""
    if not _in_wall(hero.box, terrain):
        return hero
    steps = [(x, -y) for x in range(-_SLIP, _SLIP + 1) for y in range(_SLIP + 1)]
    for x, y in sorted(steps, key=lambda step: abs(step[0]) + abs(step[1])):
        if not _in_wall(hero.box.moved(x, y), terrain):
            hero.place.warn(
                f"the hero is slightly inside a wall, so it starts ({x}, {y}) px from here. "
                "Move it, with View > Snapping > Snap to Grid."
            )
            return hero.moved(x, y)
    hero.place.error(
        f"the hero is inside a wall. Move it to a clear space of {hero.box.width} x "
        f"{hero.box.height} px; its feet are at the object's bottom centre."
    )
    return hero


def _in_wall(box: Box, terrain: Terrain) -> bool:
    return terrain.solid.touches(box.left, box.top, box.right, box.bottom)


def _is_buried(entity: Placed, terrain: Terrain) -> bool:
    """Whether its middle is in a wall. A platform may start in one, and slide out."""
    x, y = entity.spawn.x, entity.box.top + entity.box.height // 2
    return (
        terrain.solid.touches(x - 1, y, x, y + 1)
        and terrain.solid.touches(x, y, x + 1, y + 1)
        and not CAST[entity.spawn.kind].follows_path
    )


def _check_for_ground(start: Placed, terrain: Terrain) -> None:
    box, floors = start.box, (terrain.solid, terrain.ledges)
    if not any(
        each.touches(box.left, box.bottom - 1, box.right, terrain.grid.bottom) for each in floors
    ):
        start.place.warn(
            f"the {start.spawn.kind} is above a bottomless drop. Put ground under it: tiles, "
            "or a tile layer, whose 'collision' property is 'solid'."
        )


def _choose(document: Document, name: str, choices: Collection[str]) -> str:
    value = document.properties.get(name, "")
    known = {plain_name(choice): choice for choice in choices}
    if (wanted := plain_name(str(value))) and wanted not in known:
        document.place.warn(f"unknown {name} {quoted(value)}. {suggestion(wanted, known)}")
    return known.get(wanted, "")
