"""The shapes that were drawn on a tile in Tiled's collision editor."""

from xml.etree.ElementTree import Element

from ...names import plain_name
from ..geometry import Point
from ..problems import Place
from .attributes import clean, real, whole
from .document import MapObject, TileFacts
from .objects import SHAPES
from .properties import read_properties


def read_tile_shapes(facts: TileFacts) -> list[MapObject]:
    """Only read when they are needed, so that a fault in an unused shape stops nothing."""
    return [
        _shape(node, facts.place.at(f"shape {number} of {facts.place.part}"))
        for number, node in enumerate(facts.shapes, 1)
    ]


def _shape(node: Element, place: Place) -> MapObject:
    clean(node, place)
    form = next((child for child in node if child.tag in SHAPES), Element("rectangle"))
    return MapObject(
        place=place,
        id=whole(node, "id"),
        name=node.get("name", ""),
        kind=plain_name(node.get("type", "")),
        typed_kind=node.get("type", ""),
        properties=read_properties(node, place),
        shape=form.tag,
        pivot=(real(node, "x"), real(node, "y")),
        rotation=real(node, "rotation"),
        size=(real(node, "width"), real(node, "height")),
        points=_points(form, place),
    )


def _points(form: Element, place: Place) -> tuple[Point, ...]:
    if not (form.tag.startswith("poly") and clean(form, place, "points")):
        return ()
    pairs = (pair.split(",") for pair in form.attrib["points"].split())
    return tuple((float(x), float(y)) for x, y in pairs)
