"""Finding each tile's picture in its tileset's images."""

from ...physics.box import Box
from ..problems import UnreadableError
from ..scenery import Picture
from .attributes import whole
from .images import Images
from .tilesets import TileId, Tileset


class Cutter:
    """Finds the part of an image that shows each tile."""

    def __init__(self, images: Images) -> None:
        self._images = images
        self._sheets: dict[Tileset, Picture | None] = {}

    def cut(self, tile: TileId) -> Picture | None:
        """None if the tileset's fault is already reported. No such tile is an `UnreadableError`."""
        tileset = tile.tileset
        if tileset.fault or tileset.built_in:
            return None
        if tileset.sheet is None:
            return self._from_collection(tile)
        if tileset not in self._sheets:
            self._sheets[tileset] = self._images.load(tileset.sheet, tileset.place)
        sheet = self._sheets[tileset]
        return sheet and _from_sheet(tile, sheet)

    def _from_collection(self, tile: TileId) -> Picture | None:
        node = tile.tileset.tiles.get(tile.id)
        if node is None or (image := node.find("image")) is None:
            raise UnreadableError(f"{tile.tileset.place.part} has no picture for tile {tile.id}")
        if not (picture := self._images.load(image, tile.tileset.place_of(tile.id))):
            return None
        x = whole(node, "x")
        y = whole(node, "y")
        width, height = picture.image.size
        width = min(whole(node, "width") or width, width - x)
        height = min(whole(node, "height") or height, height - y)
        if width <= 0 or height <= 0:
            raise UnreadableError(
                f"tile {tile.id} of {tile.tileset.place.part} lies outside its image"
            )
        return picture._replace(area=Box.of_size(x, y, width, height))


def _from_sheet(tile: TileId, sheet: Picture) -> Picture:
    """The image's real size counts, not the size that the tileset remembers."""
    node = tile.tileset.node
    name = tile.tileset.place.part
    width = whole(node, "tilewidth")
    height = whole(node, "tileheight")
    if not width * height:
        raise UnreadableError(f"{name} has no tile width or height")
    margin = whole(node, "margin")
    spacing = whole(node, "spacing")
    columns = max((sheet.area.width - margin + spacing) // (width + spacing), 0)
    rows = max((sheet.area.height - margin + spacing) // (height + spacing), 0)
    if tile.id >= columns * rows:
        raise UnreadableError(f"the image of {name} holds only {columns * rows} tiles")
    row, column = divmod(tile.id, columns)
    x = margin + column * (width + spacing)
    y = margin + row * (height + spacing)
    return sheet._replace(area=Box.of_size(x, y, width, height))
