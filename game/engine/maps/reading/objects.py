"""Objects, merged with their templates and made fit for pytmx."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from ...names import quoted
from .. import limits
from ..problems import Place, UnreadableError
from .attributes import clean, whole
from .files import Files, beside
from .properties import tidy_properties
from .tilesets import Palette, without_flips
from .trees import read_tree

SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")

_NOT_INHERITED = ("id", "x", "y")  # from a template
_LONGEST_ID = 8  # digits


@dataclass(slots=True)
class TidyObject:
    """An object whose element has been checked, and merged with its template."""

    node: Element
    place: Place
    shape: str
    written_gid: int  # as the file has it, for messages


class ObjectTidier:
    """Checks the objects of one map, and reads each of their templates once."""

    def __init__(self, root: Element, palette: Palette, files: Files) -> None:
        self._palette = palette
        self._files = files
        self._templates: dict[Path, TidyObject | None] = {}
        self._count = 0
        self._parts = 0
        ids = (node.get("id", "") for node in root.iter("object"))
        self._last_id = max((int(each) for each in ids if _is_id(each)), default=0)

    def tidy(self, node: Element, layer: Place) -> TidyObject:
        self._count += 1
        if self._count > limits.OBJECTS:
            raise layer.fatal(limits.TOO_MANY_OBJECTS)
        if node.get("id", "0") == "0":  # old maps have none
            self._last_id += 1
            node.set("id", str(self._last_id))
        place = layer.at(f"{_describe(node)} in {layer.part}")
        tidied = _tidy(node, place, self._palette)
        source = node.attrib.pop("template", "")
        if source and (template := self._template(beside(place.file, source), place)):
            tidied = _merge(tidied, template)
        self._count_parts(tidied.node, place)
        return tidied

    def _count_parts(self, node: Element, place: Place) -> None:
        """Small files can inherit a great deal, and pytmx copies all of it."""
        for child in node:
            self._parts += len(child) + child.get("points", "").count(",")
        self._parts += self._palette.catalogue.part_count(whole(node, "gid"))
        if self._parts > limits.PARTS:
            raise place.fatal(limits.TOO_MANY_PARTS)

    def _template(self, path: Path, user: Place) -> TidyObject | None:
        if path not in self._templates:
            self._templates[path] = None
            try:
                self._templates[path] = self._read_template(path, user.at("template", path))
            except UnreadableError as error:
                user.error(f"cannot use template {path}: {error}")
        return self._templates[path]

    def _read_template(self, path: Path, place: Place) -> TidyObject:
        root = read_tree(self._files, path, "template")
        if (node := root.find("object")) is None:
            raise UnreadableError("it holds no object. Save the template again from Tiled.")
        if node.get("template"):
            raise UnreadableError("it uses a template itself. Detach it, and save it again.")
        return _tidy(node, place, self._palette.catalogue.palette(root, place))


def _tidy(node: Element, place: Place, palette: Palette) -> TidyObject:
    clean(node, place)
    tidy_properties(node, place)
    shape = None
    if len(node):
        shape = next((child for child in node if child.tag in SHAPES), None)
        node[:] = node.findall("properties")
    if shape is not None and shape.tag.startswith("poly") and clean(shape, place, "points"):
        node.append(shape)
    gid = int(node.attrib.pop("gid", 0))
    written = without_flips(gid)
    if number := palette.renumber(gid):
        node.set("gid", str(number))
    elif written:
        place.error(f"tile id {written} is in no tileset. Add its tileset, or choose another tile.")
    return TidyObject(node, place, "" if shape is None else shape.tag, written)


def _merge(own: TidyObject, template: TidyObject) -> TidyObject:
    inherited = {name: value for name, value in template.node.items() if name not in _NOT_INHERITED}
    overridden = {name: value for name, value in own.node.items() if value}
    node = Element("object", inherited | overridden)
    node.extend(child for child in template.node if child.tag == "properties" or not own.shape)
    node.extend(own.node)  # of two properties with one name, the later wins
    gid = own.written_gid or template.written_gid
    return TidyObject(node, own.place, own.shape or template.shape, gid)


def _is_id(text: str) -> bool:
    return text.isdecimal() and len(text) <= _LONGEST_ID


def _describe(node: Element) -> str:
    """For messages. The attributes are still unchecked text, so they are cut to 20 characters."""
    name = f" {quoted(node.get('name'))}" if node.get("name") else ""
    x = node.get("x", "0")
    y = node.get("y", "0")
    return f"object {node.get('id'):.20}{name} at ({x:.20}, {y:.20})"
