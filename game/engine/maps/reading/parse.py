"""Running pytmx on a tidied map. No other module sees a pytmx object."""

import math
from typing import Any

import pytmx  # type: ignore[import-untyped, unused-ignore]

from ...names import plain_name
from ...physics.box import Box
from .. import limits
from ..geometry import Point, box_round
from ..problems import Place, UnreadableError
from ..scenery import Cells, Flips, Picture, Tile
from .attributes import ALIGNMENTS, clean, colour, real, whole
from .cutting import Cutter
from .document import Document, MapLayer, MapObject, TileFacts
from .images import Images
from .objects import TidyObject
from .properties import custom_properties
from .tidy import TidyLayer, TidyMap, is_infinite
from .tilesets import TileId, without_flips

_MOST_BAD_TILES = 10  # that are reported for a layer; with the wrong tileset, every tile is bad


def parse_map(tidy: TidyMap, images: Images) -> Document:
    return _Parser(tidy, images).document()


class _Parser:
    """Makes a `Document` of what pytmx reads, and of what was noted while tidying."""

    def __init__(self, tidy: TidyMap, images: Images) -> None:
        self._tidy = tidy
        self._images = images
        self._cutter = Cutter(images)
        self._map: Any = pytmx.TiledMap(invert_y=False)
        self._map.reload_images = lambda: None  # it needs a display, and cuts some tiles wrongly
        self._map.parse_xml(tidy.for_pytmx())
        self._flips = {gid: Flips(*map(bool, flags)) for gid, flags in self._registered()}
        self._tiles: dict[int, Tile | None] = {}
        self._facts: dict[TileId, TileFacts] = {}
        for gid, parsed in self._map.tile_properties.items():
            tile = self._source(gid)
            self._facts[tile] = _tile_facts(tile, parsed)

    def document(self) -> Document:
        root = self._tidy.root
        place = self._tidy.place
        parsed = {layer.id: layer for layer in self._map.layers}
        layers: dict[TidyLayer, MapLayer] = {}
        for index, tidy in enumerate(self._tidy.layers):
            group = layers[tidy.group] if tidy.group else None
            layers[tidy] = self._layer(tidy, parsed[index], group)
        self._look_for_unused_images()
        box = Box(0, 0, self._map.width, self._map.height)
        if is_infinite(root):
            box = box_round([layer.painted for layer in layers.values()])
            if box.area > limits.LAYER_CELLS:
                raise place.fatal(limits.too_many_cells(box.width, box.height))
        return Document(
            place=place,
            kind=root.get("type", ""),
            properties=custom_properties(self._map.properties),
            infinite=is_infinite(root),
            box=box,
            tile_size=(self._map.tilewidth, self._map.tileheight),
            render_order=self._map.renderorder,
            background=colour(root, "backgroundcolor"),
            parallax_origin=(real(root, "parallaxoriginx"), real(root, "parallaxoriginy")),
            layers=list(layers.values()),
            tile_facts=list(self._facts.values()),
        )

    def _layer(self, tidy: TidyLayer, parsed: Any, group: MapLayer | None) -> MapLayer:
        node = tidy.node
        properties = custom_properties(parsed.properties)
        layer = MapLayer(tidy.place, node.tag, node.get("type", ""), properties, tidy.look, group)
        if tidy.cells:
            layer.cells = tidy.cells
            # The one row that pytmx was given has each of the layer's tiles once, and then a 0.
            gids = dict(zip(tidy.numbers, parsed.data[0], strict=False))
            self._find_tiles(layer, tidy.cells, gids)
            if is_infinite(self._tidy.root):
                layer.painted = _painted_box(tidy.cells)
        elif node.tag == "objectgroup":
            layer.objects = [self._object(*pair) for pair in zip(tidy.objects, parsed, strict=True)]
            layer.sorts_by_y = node.get("draworder") != "index"
        elif node.tag == "imagelayer" and (image := node.find("image")) is not None:
            clean(image, tidy.place)
            if tidy.look.visible and (image.get("source") or len(image)):
                layer.picture = self._images.load_layer(image, tidy.place)
            layer.repeat = bool(whole(node, "repeatx")), bool(whole(node, "repeaty"))
        return layer

    def _find_tiles(self, layer: MapLayer, cells: Cells, gids: dict[int, int]) -> None:
        """`gids` gives pytmx's number for each id that is written in the cells."""
        bad = 0
        for written, gid in gids.items():
            if not without_flips(written):
                continue
            try:
                tile = self._tile(gid)
            except UnreadableError as error:
                row, column = divmod(cells.gids.index(written), cells.box.width)
                cell = f"cell ({cells.box.left + column}, {cells.box.top + row})"
                _report_missing_tile(
                    layer.place.at(f"{cell} in {layer.place.part}"), written, error
                )
                bad += 1
                if bad == _MOST_BAD_TILES:
                    return
                continue
            if tile:
                layer.tiles[written] = tile
            if facts := self._facts.get(self._source(gid)):
                layer.facts[written] = facts

    def _object(self, tidy: TidyObject, parsed: Any) -> MapObject:
        size: Point = (0, 0) if tidy.shape == "point" else (parsed.width, parsed.height)
        corner: Point = (0, 0)
        tile = None
        if parsed.gid:
            try:
                tile = self._tile(parsed.gid)
            except UnreadableError as error:
                _report_missing_tile(tidy.place, tidy.written_gid, error)
            if tile:
                size = size[0] or tile.picture.area.width, size[1] or tile.picture.area.height
            tileset = self._source(parsed.gid).tileset.node
            across, down = ALIGNMENTS[tileset.get("objectalignment", "unspecified")]
            corner = -across * size[0], -down * size[1]
        points = () if parsed.gid else vars(parsed).get("points", ())
        kind = parsed.type or parsed.properties.get("type", "")
        return MapObject(
            place=tidy.place,
            id=parsed.id,
            name=(parsed.name or "").strip(),
            kind=plain_name(kind),
            typed_kind=kind,
            properties=custom_properties(parsed.properties),
            shape="tile" if tidy.written_gid else tidy.shape or "rectangle",
            pivot=(parsed.x, parsed.y),
            rotation=parsed.rotation,
            corner=corner,
            size=size,
            points=tuple((x - parsed.x, y - parsed.y) for x, y in points),
            tile=tile,
            facts=self._facts.get(self._source(parsed.gid)) if parsed.gid else None,
            visible=bool(parsed.visible),
            opacity=real(tidy.node, "opacity", 1),
        )

    def _tile(self, gid: int) -> Tile | None:
        if not gid:
            raise UnreadableError("no tileset holds it")
        if gid not in self._tiles:
            source = self._source(gid)
            picture = self._cutter.cut(source)
            self._tiles[gid] = picture and Tile(
                picture=picture,
                frames=self._frames(gid),
                flips=self._flips[gid],
                offset=source.tileset.offset,
                fits_grid=source.tileset.node.get("tilerendersize") == "grid",
                keeps_aspect=source.tileset.node.get("fillmode") == "preserve-aspect-fit",
            )
        return self._tiles[gid]

    def _frames(self, gid: int) -> tuple[tuple[Picture, int], ...]:
        frames = self._map.tile_properties.get(gid, {}).get("frames", ())
        try:
            cut = [(self._cutter.cut(self._source(each.gid)), each.duration) for each in frames]
        except UnreadableError as error:
            raise UnreadableError(f"its animation has a missing frame, as {error}") from None
        return tuple((picture, duration) for picture, duration in cut if picture)

    def _registered(self) -> list[tuple[int, Any]]:
        """Each of pytmx's numbers with its flips. It numbers each tile and set of flips afresh."""
        return [pair for pairs in self._map.gidmap.values() for pair in pairs]

    def _source(self, gid: int) -> TileId:
        """The tile that one of pytmx's numbers stands for."""
        return self._tidy.catalogue.tiles[self._map.tiledgidmap[gid]]

    def _look_for_unused_images(self) -> None:
        for tileset in self._tidy.catalogue.tilesets:
            self._images.look_for(tileset.node.iter("image"), tileset.place)
        for layer in self._tidy.layers:
            self._images.look_for(layer.node.findall("image"), layer.place)


def _tile_facts(tile: TileId, parsed: Any) -> TileFacts:
    return TileFacts(
        place=tile.tileset.place_of(tile.id),
        kind=parsed["type"],
        properties=custom_properties(parsed),
        shapes=tile.tileset.tiles[tile.id].findall("objectgroup/object"),
    )


def _report_missing_tile(place: Place, gid: int, cause: UnreadableError) -> None:
    place.error(
        f"tile id {without_flips(gid)} cannot be drawn: {cause}. "
        "Use another tile, or restore the tileset that had it."
    )


def _painted_box(cells: Cells) -> Box:
    """The box round the cells that have a tile. Stripping zero bytes finds a row's ends quickly."""
    width = cells.box.width
    gid_bytes = cells.gids.itemsize
    boxes = []
    for row in range(cells.box.height):
        line = cells.gids[row * width : (row + 1) * width].tobytes()
        first = (len(line) - len(line.lstrip(b"\0"))) // gid_bytes
        end = math.ceil(len(line.rstrip(b"\0")) / gid_bytes)
        if first < end:
            boxes.append(Box(first, row, end, row + 1))
    return box_round(boxes).moved(cells.box.left, cells.box.top)
