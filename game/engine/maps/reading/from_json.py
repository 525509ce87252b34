"""Tiled's JSON maps, tilesets and templates, rewritten as the TMX elements that mean the same.

`Element.extend` is always given a list, as it turns an iterator's error into a `TypeError`.
"""

import json
import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from ...files import decode_text
from ...names import quoted
from .. import limits
from ..problems import LimitError, UnreadableError

Json = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "imagelayer": "imagelayer",
    "objectgroup": "objectgroup",
    "group": "group",
}
_CELLS = re.compile(r'"data"\s*:\s*\[([0-9,\s]*+)\]')
_AGAIN = "Save it again from Tiled."
# While parsing, tiles' collision shapes look just like objects. The exact count comes later.
_MOST_OBJECTS_AND_SHAPES = 5 * limits.OBJECTS


def tree_from_json(content: bytes, kind: str) -> Element:
    try:
        document = _decode(content)
        found = _text(document.get("type", kind)).strip().lower()
        convert = {"map": _map, "tileset": _tileset, "template": _template}.get(found)
        return convert(document) if convert else Element(found)
    except RecursionError:
        raise LimitError(limits.TOO_DEEP) from None


def _decode(content: bytes) -> Json:
    parts = 0
    objects = 0

    def count(record: Json) -> Json:
        nonlocal parts, objects
        parts += 1
        objects += "x" in record and ("id" in record or "rotation" in record)
        if objects > _MOST_OBJECTS_AND_SHAPES:
            raise LimitError(limits.TOO_MANY_OBJECTS)
        if parts > limits.PARTS:
            raise LimitError(limits.TOO_MANY_PARTS)
        return record

    try:
        # Cells stay CSV text until their layer's size has been checked.
        text = _CELLS.sub(r'"data":"\1"', decode_text(content))
        document: Json = json.loads(text, object_hook=count, strict=False)
    except json.JSONDecodeError as error:
        cause = f"{error.msg}: line {error.lineno}"
        raise UnreadableError(f"the JSON is damaged or cut short ({cause}). {_AGAIN}") from None
    except ValueError:
        raise UnreadableError(f"it is not UTF-8, or holds an endless number. {_AGAIN}") from None
    return document


def _map(record: Json) -> Element:
    node = _element("map", record)
    node.extend([_tileset(each) for each in _records(record, "tilesets")])
    node.extend([_layer(each) for each in _records(record, "layers")])
    return node


def _template(record: Json) -> Element:
    node = Element("template")
    node.extend([_tileset(each) for each in _optional(record, "tileset")])
    node.extend([_object(each) for each in _optional(record, "object")])
    return node


def _tileset(record: Json) -> Element:
    node = _element("tileset", record)
    node.extend([_element("tileoffset", each) for each in _optional(record, "tileoffset")])
    for tile in _tiles(record):
        child = _element("tile", tile)
        frames = [_element("frame", each) for each in _records(tile, "animation")]
        SubElement(child, "animation").extend(frames)
        for group in _optional(tile, "objectgroup"):
            shapes = [_object(each) for each in _records(group, "objects")]
            SubElement(child, "objectgroup").extend(shapes)
        node.append(child)
    return node


def _tiles(tileset: Json) -> list[Json]:
    if not isinstance(tileset.get("tiles"), dict) and "tileproperties" not in tileset:
        return _records(tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    tiles: dict[str, Json] = {}
    for table in _optional(tileset, "tiles"):
        tiles = {key: {**tile, "id": key} for key in table for tile in _optional(table, key)}
    for table in _optional(tileset, "tileproperties"):
        for key, properties in table.items():
            tiles.setdefault(key, {"id": key})["properties"] = properties
    return list(tiles.values())


def _layer(record: Json) -> Element:
    kind = _text(record.get("type")).strip().lower()
    if kind not in _LAYER_TAGS:
        raise UnreadableError(
            f"layer {quoted(record.get('name'))} has the unknown type {quoted(kind)}. {_AGAIN}"
        )
    node = _element(_LAYER_TAGS[kind], record)
    node.attrib.pop("type")
    node.extend([_layer(each) for each in _records(record, "layers")])
    node.extend([_object(each) for each in _records(record, "objects")])
    if kind == "tilelayer":
        data = SubElement(node, "data", encoding=node.get("encoding", "csv"))
        data.set("compression", node.get("compression", ""))
        data.text = _cells(record)
        for chunk in _records(record, "chunks"):
            data.append(_element("chunk", chunk))
            data[-1].text = _cells(chunk)
    return node


def _cells(record: Json) -> str:
    cells = record.get("data", "")
    return ",".join(map(_text, cells)) if isinstance(cells, list) else _text(cells)


def _object(record: Json) -> Element:
    node = _element("object", record)
    for shape in ("point", "ellipse", "capsule", "text"):
        if record.get(shape):
            SubElement(node, shape)
    for shape in ("polygon", "polyline"):
        if shape in record:
            points = (f"{each.get('x')},{each.get('y')}" for each in _records(record, shape))
            SubElement(node, shape, points=" ".join(points))
    return node


def _element(tag: str, record: Json) -> Element:
    """An element with the record's simple values as attributes, its image and its properties."""
    simple = {key: value for key, value in record.items() if value is not None and key != "data"}
    node = Element(tag, {key: _text(value) for key, value in simple.items()})
    if node.get("image"):
        SubElement(
            node, "image", source=node.attrib["image"], trans=node.get("transparentcolor", "")
        )
    given = record.get("properties")
    listed = _members(given) if isinstance(given, dict) else _records(record, "properties")
    if listed:
        SubElement(node, "properties").extend([_property("property", each) for each in listed])
    return node


def _property(tag: str, record: Json) -> Element:
    value = record.get("value", "")
    node = Element(tag, name=_text(record.get("name", "")))
    if isinstance(value, dict):
        node.set("type", "class")
        members = [_property("property", each) for each in _members(value)]
        SubElement(node, "properties").extend(members)
    elif isinstance(value, list):
        node.set("type", "list")
        items = [each if isinstance(each, dict) else {"value": each} for each in value]
        node.extend([_property("item", each) for each in items])
    else:
        implied = {bool: "bool", int: "int", float: "float"}.get(type(value), "string")
        node.set("type", _text(record.get("type", implied)))
        node.set("value", _text(value))
    return node


def _members(values: Json) -> list[Json]:
    return [{"name": name, "value": value} for name, value in values.items()]


def _records(record: Json, key: str) -> list[Json]:
    """The list of JSON objects under a key, which may be missing."""
    found = record.get(key) or []
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise UnreadableError(f"{quoted(key)} should be a list of JSON objects. {_AGAIN}")
    return found


def _optional(record: Json, key: str) -> list[Json]:
    """The JSON object under a key as a list of one, or an empty list if it is missing."""
    found = record.get(key)
    if found and not isinstance(found, dict):
        raise UnreadableError(f"{quoted(key)} should be a JSON object. {_AGAIN}")
    return [found] if found else []


def _text(value: object) -> str:
    """A value as an XML attribute would spell it."""
    if isinstance(value, list | dict):
        return "[...]"
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).encode(errors="replace").decode()  # JSON can spell half a character
