"""A parsed map in our own terms, before anything is asked of it as a level."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...physics.box import Box
from ..geometry import Point, turned
from ..problems import Place
from ..scenery import Cells, Colour, Look, Picture, Tile

Properties = Mapping[str, object]  # keyed by plain names


@dataclass(frozen=True, eq=False)
class TileFacts:
    place: Place
    kind: str
    properties: Properties
    has_shapes: bool


@dataclass(slots=True)
class MapObject:
    place: Place
    id: int
    name: str
    kind: str  # the plain name of its class, or its template's, or its tile's
    typed_kind: str
    properties: Properties  # inherited ones too
    shape: str  # tile, rectangle, point, ellipse, capsule, polygon, polyline or text
    pivot: Point  # in its layer
    rotation: float
    corner: Point  # the top left, from the pivot, before the rotation
    size: Point
    points: tuple[Point, ...]  # from the pivot, before the rotation
    tile: Tile | None
    visible: bool
    opacity: float

    def outline(self, offset: Point) -> list[Point]:
        """Its points, or its corners, in map pixels, as Tiled shows them."""
        (x, y), (width, height) = self.corner, self.size
        if self.tile:
            area = self.tile.picture.area
            x += self.tile.offset[0] * width / area.width
            y += self.tile.offset[1] * height / area.height
        corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
        points = (turned(point, self.rotation) for point in self.points or corners)
        return [(self.pivot[0] + offset[0] + x, self.pivot[1] + offset[1] + y) for x, y in points]


@dataclass(eq=False)
class MapLayer:
    place: Place
    tag: str  # layer, imagelayer, objectgroup or group
    kind: str
    properties: Properties
    look: Look
    group: "MapLayer | None"
    cells: Cells | None = None
    painted: Box = field(default=Box(0, 0, 0, 0))  # round an infinite map's cells that have tiles
    tiles: dict[int, Tile] = field(default_factory=dict)  # by their ids in `cells`
    facts: dict[int, TileFacts] = field(default_factory=dict)  # likewise
    objects: list[MapObject] = field(default_factory=list)
    sorts_by_y: bool = True
    picture: Picture | None = None
    repeat: tuple[bool, bool] = (False, False)


@dataclass(frozen=True)
class Document:
    place: Place
    properties: Properties
    infinite: bool
    box: Box  # in cells
    tile_size: tuple[int, int]
    render_order: str
    background: Colour | None
    parallax_origin: Point
    layers: list[MapLayer]  # groups too, in drawing order
    tile_facts: list[TileFacts]  # of every tile that a tileset describes, used or not
