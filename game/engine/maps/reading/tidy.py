"""From a map file to a tree that pytmx reads correctly, and notes on what pytmx would lose."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from ...names import quoted
from .. import limits
from ..problems import MapError, Place, UnreadableError
from ..scenery import NO_TINT, Cells, Look
from .attributes import clean, colour, real, whole
from .cells import measure_cells
from .files import Files
from .objects import ObjectTidier, TidyObject
from .properties import tidy_properties
from .tilesets import Catalogue, Palette
from .trees import read_tree

_LAYER_TAGS = ("layer", "imagelayer", "objectgroup", "group")


@dataclass(eq=False)
class TidyLayer:
    """A layer or group whose element has been checked, with its cells or objects."""

    node: Element
    place: Place
    look: Look
    group: "TidyLayer | None"
    cells: Cells | None = None
    numbers: dict[int, int] = field(default_factory=dict)  # the catalogue's number for each id
    objects: list[TidyObject] = field(default_factory=list)


@dataclass(frozen=True)
class TidyMap:
    """A map whose elements have all been checked."""

    root: Element
    place: Place
    layers: list[TidyLayer]  # groups too, in drawing order
    catalogue: Catalogue

    def for_pytmx(self) -> Element:
        """A flat map, in which each layer's id is its index in `layers`."""
        root = Element("map", self.root.attrib)
        root.extend(self.root.findall("properties"))
        root.extend(tileset.for_pytmx for tileset in self.catalogue.tilesets)
        for index, layer in enumerate(self.layers):
            node = SubElement(root, layer.node.tag, id=str(index))
            node.extend(layer.node.findall("properties"))
            node.extend(each.node for each in layer.objects)
            if node.tag == "imagelayer":
                SubElement(node, "image")
            elif node.tag == "layer":
                # One row of each distinct tile: the cells are decoded already, and pytmx would
                # spend a Python call and eight bytes on every one.
                row = [*layer.numbers.values(), 0]
                node.set("width", str(len(row)))
                SubElement(node, "data", encoding="csv").text = ",".join(map(str, row))
        return root


def tidy_map(place: Place, files: Files) -> TidyMap:
    root = _read_header(place, files)
    layers = list(_flatten_groups(root, place, None, 0))
    catalogue = Catalogue(files)
    palette = catalogue.palette(root, place)
    _decode_cells(root, [layer for layer in layers if layer.node.tag == "layer"], palette, place)
    tidier = ObjectTidier(root, palette, files)
    for layer in layers:
        if layer.node.tag == "objectgroup":
            layer.objects = [
                tidier.tidy(each, layer.place) for each in layer.node.findall("object")
            ]
    catalogue.report_faults()
    return TidyMap(root, place, layers, catalogue)


def is_infinite(root: Element) -> bool:
    return root.get("infinite", "").strip().lower() in ("1", "true")


def _read_header(place: Place, files: Files) -> Element:
    try:
        root = read_tree(files, place.file, "map")
    except UnreadableError as error:
        raise place.fatal(str(error)) from None
    required = ["tilewidth", "tileheight"]
    if not is_infinite(root):
        required += ["width", "height"]
    is_complete = clean(root, place, *required)
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise place.fatal(
            f"the map is {quoted(orientation)}, and only orthogonal maps work. "
            "Change Orientation in Map > Map Properties."
        )
    if not is_complete:
        raise MapError(place.problems)
    columns = whole(root, "width")
    rows = whole(root, "height")
    if not is_infinite(root) and not columns * rows:
        raise place.fatal(f"the map is {columns} x {rows} cells. Give it a width and a height.")
    if not is_infinite(root) and columns * rows > limits.LAYER_CELLS:
        raise place.fatal(limits.too_many_cells(columns, rows))
    tidy_properties(root, place)
    return root


def _flatten_groups(
    parent: Element, place: Place, group: TidyLayer | None, depth: int
) -> Iterator[TidyLayer]:
    if depth > limits.GROUP_DEPTH:
        raise place.fatal(limits.TOO_DEEP)
    for node in parent:
        if node.tag not in _LAYER_TAGS:
            continue
        number = f" (id {quoted(node.get('id'))[1:-1]})" if node.get("id") else ""
        noun = "group" if node.tag == "group" else "layer"
        here = place.at(f"{noun} {quoted(node.get('name', ''))}{number}")
        clean(node, here)
        tidy_properties(node, here)
        if (mode := node.get("mode", "normal")) != "normal":
            here.warn(f"the blend mode {quoted(mode)} is drawn as normal. Set it to Normal.")
        layer = TidyLayer(node, here, _look(node, group.look if group else Look()), group)
        yield layer
        if node.tag == "group":
            yield from _flatten_groups(node, here, layer, depth + 1)


def _look(node: Element, outer: Look) -> Look:
    """How a layer is drawn, given how its group is."""
    x = real(node, "offsetx")
    y = real(node, "offsety")
    if node.tag == "imagelayer" and not (x or y):  # where Tiled kept the offset before 0.15
        x = real(node, "x")
        y = real(node, "y")
    tint = colour(node, "tintcolor") or NO_TINT
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, outer.tint, strict=True))
    return Look(
        visible=outer.visible and node.get("visible") != "0",
        offset=(outer.offset[0] + x, outer.offset[1] + y),
        parallax=(
            outer.parallax[0] * real(node, "parallaxx", 1),
            outer.parallax[1] * real(node, "parallaxy", 1),
        ),
        opacity=outer.opacity * real(node, "opacity", 1),
        tint=(red, green, blue, alpha),
    )


def _decode_cells(root: Element, layers: list[TidyLayer], palette: Palette, place: Place) -> None:
    for layer in layers:
        for side in ("width", "height"):
            layer.node.attrib.setdefault(side, root.get(side, "0"))
    packed = [measure_cells(layer.node, is_infinite(root), layer.place) for layer in layers]
    if (total := sum(each.count for each in packed)) > limits.MAP_CELLS:
        raise place.fatal(limits.too_many_cells_in_all(total))
    tile_count = 0
    for layer, each in zip(layers, packed, strict=True):
        layer.cells = each.unpack()
        distinct = set(layer.cells.gids) - {0}
        tile_count += len(distinct)
        if tile_count > limits.PARTS:
            raise layer.place.fatal(limits.TOO_MANY_PARTS)
        layer.numbers = {gid: palette.renumber(gid) for gid in sorted(distinct)}
