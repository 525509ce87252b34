"""Tilesets, and one numbering for the tiles of a map and its templates."""

from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from ...names import quoted
from ..problems import LimitError, Place, UnreadableError
from .attributes import clean, whole
from .files import Files, beside
from .properties import tidy_properties
from .trees import read_tree

_FLIP_BITS = 0xE000_0000
_ID_BITS = 0x0FFF_FFFF  # the bit between turns hexagons, and means nothing on square cells


@dataclass(eq=False)
class Tileset:
    """A tileset's checked elements, or a stand-in for one that could not be read."""

    node: Element
    place: Place
    tiles: dict[int, Element] = field(default_factory=dict)  # those that the file says more about
    sheet: Element | None = None  # a collection of images has none
    offset: tuple[int, int] = (0, 0)
    fault: str = ""  # why the file could not be read
    built_in: bool = False  # one of Tiled's own, such as its automapping tiles
    for_pytmx: Element = field(default_factory=lambda: Element("tileset", firstgid="0"))
    used: bool = False

    def place_of(self, tile_id: int) -> Place:
        return self.place.at(f"tile {tile_id} of {self.place.part}")


class TileId(NamedTuple):
    """A tile, by its tileset and its id there."""

    tileset: Tileset
    id: int


class Catalogue:
    """Every tileset, with a fresh number for each tile.

    Tiled's own numbers won't do for pytmx: each template counts from 1 again, and a tileset that
    has grown since the map was saved overlaps the next.
    """

    def __init__(self, files: Files) -> None:
        self._files = files
        self._by_path: dict[Path, Tileset] = {}
        self.tilesets: list[Tileset] = []
        self.tiles: dict[int, TileId] = {}
        self._numbers: dict[TileId, int] = {}
        self._part_counts: dict[int, int] = {}

    def number(self, tile: TileId) -> int:
        number = self._numbers.setdefault(tile, len(self._numbers) + 1)
        self.tiles[number] = tile
        return number

    def part_count(self, number: int) -> int:
        """How many properties and frames an object inherits from a tile."""
        return self._part_counts.get(without_flips(number), 0)

    def palette(self, owner: Element, place: Place) -> "Palette":
        """Read the tilesets that a map or template lists."""
        found = {}
        for node in owner.findall("tileset"):
            here = place.at(f"tileset {quoted(node.get('name') or node.get('source', ''))}")
            if clean(node, here, "firstgid"):
                first = whole(node, "firstgid")
                found[first] = self._open(node, here)
        return Palette(self, sorted(found), [found[first] for first in sorted(found)])

    def report_faults(self) -> None:
        for tileset in self.tilesets:
            if tileset.fault:
                tileset.place.report("error" if tileset.used else "warning", tileset.fault)
            elif tileset.built_in and tileset.used:
                tileset.place.warn("Tiled's built-in tiles are not drawn. Erase them.")

    def _open(self, reference: Element, place: Place) -> Tileset:
        if not (source := reference.get("source")):
            return self._add(reference, place)
        path = beside(place.file, source)
        if path not in self._by_path:
            self._by_path[path] = self._read(source, path, place)
        return self._by_path[path]

    def _read(self, source: str, path: Path, place: Place) -> Tileset:
        stand_in = Tileset(Element("tileset"), place, built_in=source.startswith((":/", "qrc:")))
        if not stand_in.built_in:
            try:
                node = read_tree(self._files, path, "tileset")
            except LimitError as error:
                raise place.fatal(f"cannot use {path}: {error}") from None
            except UnreadableError as error:
                stand_in.fault = f"cannot use {path}: {error}"
            else:
                place = place.at(f"tileset {quoted(node.get('name', path.stem))}", path)
                clean(node, place)
                return self._add(node, place)
        self.tilesets.append(stand_in)
        return stand_in

    def _add(self, node: Element, place: Place) -> Tileset:
        tileset = Tileset(node, place)
        if (image := node.find("image")) is not None:
            clean(image, place)
            tileset.sheet = image
        for offset in node.findall("tileoffset"):
            clean(offset, place)
            tileset.offset = whole(offset, "x"), whole(offset, "y")
        for tile in node.findall("tile"):
            if clean(tile, place, "id"):
                tileset.tiles[whole(tile, "id")] = tile
                tileset.for_pytmx.append(self._renumbered(tile, tileset))
        self.tilesets.append(tileset)
        return tileset

    def _renumbered(self, tile: Element, tileset: Tileset) -> Element:
        """A tile's class, properties and animation, under the new numbers."""
        place = tileset.place_of(whole(tile, "id"))
        number = self.number(TileId(tileset, whole(tile, "id")))
        copy = Element("tile", id=str(number), type=tile.get("type", ""))
        tidy_properties(tile, place)
        copy.extend(tile.findall("properties"))
        for image in tile.findall("image"):
            clean(image, place)
        if (animation := tile.find("animation")) is not None:
            frames = SubElement(copy, "animation")
            for frame in animation.findall("frame"):
                if clean(frame, place, "tileid", "duration"):
                    shown = self.number(TileId(tileset, whole(frame, "tileid")))
                    SubElement(frames, "frame", frame.attrib, tileid=str(shown))
        self._part_counts[number] = sum(map(len, copy))
        return copy


@dataclass(frozen=True)
class Palette:
    """What the tile ids in one file mean."""

    catalogue: Catalogue
    first_gids: list[int]  # of each tileset, in rising order
    tilesets: list[Tileset]

    def renumber(self, gid: int) -> int:
        """The catalogue's number for a tile, with its flips. 0 if no tileset holds it."""
        index = bisect_right(self.first_gids, gid & _ID_BITS) - 1
        if index < 0:
            return 0
        tileset = self.tilesets[index]
        tileset.used = True
        tile = TileId(tileset, (gid & _ID_BITS) - self.first_gids[index])
        return self.catalogue.number(tile) | gid & _FLIP_BITS


def without_flips(gid: int) -> int:
    return gid & _ID_BITS
