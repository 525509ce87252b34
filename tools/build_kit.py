"""Build the Tiled project and the entities' tileset from the game's own classes.

Tiled doesn't save a property left at its default, so its defaults must be the game's.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image, ImageOps

from game.engine.maps.levels.collision import material_names
from game.engine.simulation import Facing
from game.engine.simulation.settings import read_settings
from game.engine.units import TILE
from game.paths import assets_folder, levels_folder
from game.tiled.vocabulary import VOCABULARY, WEATHERS, music_names
from game.world.cast import CAST

Json = dict[str, Any]

COLLISIONS = material_names(VOCABULARY)

MANUAL = Path(__file__).resolve().parents[1] / "docs/levels.md"
MANUAL_HEADING = "| Class | Properties and defaults |"
PROJECT = Path("kettlehop.tiled-project")
TILESET = Path("tilesets/entities.tsx")
# Tiled snaps an object's bottom centre to a crossing of the grid. This one's pictures are drawn
# half a cell to the right, so each lands in a cell. Maps that use the other rely on it as it is.
CELL_TILESET = Path("tilesets/entities-in-cells.tsx")
PLAY_COMMAND = {
    "arguments": "play --watch %mapfile",
    "command": "kettlehop",
    "enabled": True,
    "name": "Play in Kettlehop",
    "saveBeforeExecute": True,
    "shortcut": "F5",
    "showOutput": True,
    "workingDirectory": "%mappath",
}
# The animation that shows an entity best, where that isn't its first.
POSES = {"exit": "open", "checkpoint": "lit", "stove": "cold"}
COLOURS = {
    "none": "#ffffffff",
    "one_way": "#ff63c74d",
    "hazard": "#ffe43b44",
    "ladder": "#ffb86f50",
    "water": "#ff0099db",
    "ice": "#ff2ce8f5",
}
MATERIAL_COLOUR = "#ff8b9bb4"
ENTITY_COLOUR = "#fff77622"
TALLEST_STAND_IN = 3 * TILE
STAND_IN_FILL = "#5fdbe640"
STAND_IN_EDGE = "#5fdbe6"


def defaults(kind: str) -> dict[str, object]:
    """An entity's settings as they are by default under rules 2, which the kit's maps have."""
    settings = read_settings(CAST[kind].Settings, VOCABULARY.rules_2_settings.get(kind, {}))
    return dict(vars(settings))


def member(name: str, default: object) -> Json:
    """A setting, as a member of a class in a Tiled project."""
    if isinstance(default, Enum):
        return choice(name, type(default).__name__, default.name.lower())
    if name == "target":  # so that Tiled offers its object picker, and draws the link
        return {"name": name, "type": "object", "value": 0}
    kind = {bool: "bool", str: "string"}.get(type(default), "float")
    return {"name": name, "type": kind, "value": default}


def choice(name: str, enum: str, default: str) -> Json:
    return {"name": name, "propertyType": enum, "type": "string", "value": default}


def members(kind: str) -> list[Json]:
    return [member(name, default) for name, default in sorted(defaults(kind).items())]


def property_types() -> Iterator[Json]:
    enums = {"Collision": [*COLLISIONS], "Music": ["", *music_names()], "Weather": [*WEATHERS]}
    for kind in CAST:
        for default in defaults(kind).values():
            if isinstance(default, Enum):
                enums[type(default).__name__] = [each.name.lower() for each in type(default)]
    for name, values in enums.items():
        storage = {"storageType": "string", "valuesAsFlags": False}
        yield {"name": name, "type": "enum", "values": values} | storage
    level = [
        choice("music", "Music", ""),
        {"name": "par", "type": "int", "value": 0},
        {"name": "rules", "type": "int", "value": VOCABULARY.default_rules},
        member("scale", 1),
        member("title", ""),
        choice("weather", "Weather", "none"),
    ]
    yield tiled_class("level", level, ENTITY_COLOUR, "map")
    for name in COLLISIONS:
        yield tiled_class(name, [], COLOURS.get(name, MATERIAL_COLOUR), "layer", "object", "tile")
    for kind in CAST:
        yield tiled_class(kind, members(kind), ENTITY_COLOUR, "object", "tile")


def tiled_class(name: str, parts: list[Json], colour: str, *uses: str) -> Json:
    return {"name": name, "type": "class", "members": parts, "color": colour, "useAs": uses}


def project() -> str:
    document = {
        "automappingRulesFile": "",
        "commands": [PLAY_COMMAND],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [{"id": number} | each for number, each in enumerate(property_types(), 1)],
    }
    return json.dumps(document, indent=4, sort_keys=True) + "\n"


def picture(kind: str) -> Image.Image:
    """A frame of the entity, cut so that its bottom centre is where the entity stands."""
    sheet = assets_folder() / "sprites" / f"{kind}.png"
    if not sheet.is_file():
        width, height = CAST[kind].size
        if CAST[kind].is_resizable:  # Tiled's palette gives every tile the room of the largest
            return _stand_in(min(width, TILE), min(height, TALLEST_STAND_IN))
        return _stand_in(width, height)
    index = json.loads(sheet.with_suffix(".json").read_text("utf-8"))
    width, height = index["size"]
    anchor_x, anchor_y = index["anchor"]
    animations = index["animations"]
    row = animations[POSES.get(kind, next(iter(animations)))]["row"]
    with Image.open(sheet) as image:
        frame = image.convert("RGBA").crop((0, row * height, width, row * height + anchor_y))
    left, top, right, _ = frame.getbbox() or (0, 0, width, 0)
    reach = max(anchor_x - left, right - anchor_x)
    frame = frame.crop((anchor_x - reach, top, anchor_x + reach, anchor_y))
    return ImageOps.mirror(frame) if defaults(kind).get("facing") is Facing.LEFT else frame


def _stand_in(width: int, height: int) -> Image.Image:
    """For an entity that is unseen, or has no art yet."""
    inside = Image.new("RGBA", (width - 2, height - 2), STAND_IN_FILL)
    return ImageOps.expand(inside, 1, STAND_IN_EDGE)


def picture_path(kind: str) -> Path:
    return TILESET.parent / "entities" / f"{kind}.png"


def tile_ids() -> dict[str, int]:
    """Maps hold these ids, so an entity keeps its id and a new one takes the next."""
    path = levels_folder() / TILESET
    tiles = ElementTree.parse(path).findall("tile") if path.exists() else []
    known = {tile.attrib["type"]: int(tile.attrib["id"]) for tile in tiles}
    fresh = count(max(known.values(), default=-1) + 1)
    return {kind: known[kind] if kind in known else next(fresh) for kind in CAST}


def tileset(offset: int = 0) -> str:
    sizes = {kind: picture(kind).size for kind in CAST}
    root = Element("tileset", version="1.8", name="entities")
    root.set("tilewidth", str(max(width for width, _ in sizes.values())))
    root.set("tileheight", str(max(height for _, height in sizes.values())))
    root.attrib |= {"tilecount": str(len(CAST)), "columns": "0", "objectalignment": "bottom"}
    if offset:
        SubElement(root, "tileoffset", x=str(offset), y="0")
    SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
    for kind, tile_id in sorted(tile_ids().items(), key=lambda item: item[1]):
        tile = SubElement(root, "tile", id=str(tile_id), type=kind)
        # Tiled 1.8 doesn't show a class's members on objects, but does show a tile's properties.
        if members(kind):
            SubElement(tile, "properties").extend(map(tile_property, members(kind)))
        source = picture_path(kind).relative_to(TILESET.parent).as_posix()
        width, height = map(str, sizes[kind])
        SubElement(tile, "image", width=width, height=height, source=source)
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def tile_property(part: Json) -> Element:
    written = {key.lower(): value for key, value in part.items()}
    if not isinstance(part["value"], str):
        written["value"] = json.dumps(part["value"])
    return Element("property", written)


def texts() -> dict[Path, str]:
    """The generated text files, by their paths from the levels' folder."""
    return {PROJECT: project(), TILESET: tileset(), CELL_TILESET: tileset(offset=TILE // 2)}


def manual_with_every_entity(text: str) -> str:
    """The manual's table of entities, with a row added for any class that has none."""
    start = text.index(MANUAL_HEADING)
    end = text.index("\n\n", start)
    new = [kind for kind in CAST if f"\n| `{kind}` |" not in text[start:end]]
    return text[:end] + "".join(map(_manual_row, new)) + text[end:]


def _manual_row(kind: str) -> str:
    listed = ", ".join(f"`{it['name']}` {str(it['value']).lower()}" for it in members(kind))
    summary = (sys.modules[CAST[kind].__module__].__doc__ or "").partition("\n")[0]
    return f"\n| `{kind}` | {listed} | {summary} |"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    levels = levels_folder()
    for kind in CAST:
        (levels / picture_path(kind)).parent.mkdir(parents=True, exist_ok=True)
        picture(kind).save(levels / picture_path(kind), optimize=True)
    for path, text in texts().items():
        (levels / path).write_text(text, "utf-8", newline="\n")
        print(levels / path)
    MANUAL.write_text(manual_with_every_entity(MANUAL.read_text("utf-8")), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
