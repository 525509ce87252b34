"""A parsed map in our own terms, before anything is asked of it as a level."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from ...physics.box import Box
from ..geometry import NOWHERE, Point, turned
from ..problems import Place
from ..scenery import Cells, Colour, Look, Picture, Tile

Properties = Mapping[str, object]  # keyed by plain names


@dataclass(eq=False)
class TileFacts:
    """What a tileset says about a tile, besides its picture."""

    place: Place
    kind: str
    properties: Properties
    shapes: list[Element]  # from the collision editor; see tile_shapes.py


@dataclass(slots=True, eq=False)
class MapObject:
    """An object on an object layer, or a collision shape on a tile."""

    place: Place
    id: int
    name: str
    kind: str  # the plain name of its class, or its template's, or its tile's
    typed_kind: str  # that class as the file spells it
    properties: Properties  # inherited ones too
    shape: str  # tile, rectangle, point, ellipse, capsule, polygon, polyline or text
    pivot: Point  # its x and y in its layer, about which it turns
    rotation: float
    size: Point
    points: tuple[Point, ...]  # from the pivot, before the rotation
    corner: Point = (0, 0)  # the top left, also from the pivot and before the rotation
    tile: Tile | None = None
    facts: TileFacts | None = None
    visible: bool = True
    opacity: float = 1

    @property
    def has_extent(self) -> bool:
        """Whether it is an area or a line."""
        if self.shape in ("polygon", "polyline"):
            return len(set(self.points)) >= (3 if self.shape == "polygon" else 2)
        return self.shape not in ("point", "text") and all(self.size)

    @property
    def is_sized(self) -> bool:
        """Whether its author chose its size: it is a rectangle, or a tile that was resized."""
        if self.tile:
            return self.size != self.tile.picture.size
        return self.shape == "rectangle" and all(self.size)

    def inherits(self, name: str) -> bool:
        """Whether a property is just as its tile has it."""
        return self.facts is not None and self.facts.properties.get(name) == self.properties[name]

    def outline(self, offset: Point) -> list[Point]:
        """Its points, or its corners, in map pixels, as Tiled shows them."""
        x, y = self.corner
        width, height = self.size
        if self.tile:
            area = self.tile.picture.area
            x += self.tile.offset[0] * width / area.width
            y += self.tile.offset[1] * height / area.height
        corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
        points = (turned(point, self.rotation) for point in self.points or corners)
        return [(self.pivot[0] + offset[0] + x, self.pivot[1] + offset[1] + y) for x, y in points]


@dataclass(eq=False)
class MapLayer:
    """A layer of any kind, or a group. It fills in only the fields that its kind has."""

    place: Place
    tag: str  # layer, imagelayer, objectgroup or group
    kind: str
    properties: Properties
    look: Look
    group: "MapLayer | None"
    cells: Cells | None = None
    painted: Box = NOWHERE  # round an infinite map's cells that have tiles
    tiles: dict[int, Tile] = field(default_factory=dict)  # by their ids in `cells`
    facts: dict[int, TileFacts] = field(default_factory=dict)  # by the same ids
    objects: list[MapObject] = field(default_factory=list)
    sorts_by_y: bool = True
    picture: Picture | None = None
    repeat: tuple[bool, bool] = (False, False)

    def lineage(self) -> list["MapLayer"]:
        """Itself, then its groups from the nearest."""
        return [self, *self.group.lineage()] if self.group else [self]


@dataclass
class Document:
    """A whole map, as it was read."""

    place: Place
    kind: str
    properties: Properties
    infinite: bool
    box: Box  # in cells
    tile_size: tuple[int, int]
    render_order: str
    background: Colour | None
    parallax_origin: Point
    layers: list[MapLayer]  # groups too, in drawing order
    tile_facts: list[TileFacts]  # of every tile that a tileset describes, used or not

    def objects(self) -> Iterator[MapObject]:
        for layer in self.layers:
            yield from layer.objects
