"""A faster way to draw tile layers: their still tiles in squares that are drawn once and kept."""

from dataclasses import replace
from itertools import chain, product

import pygame
from pygame import Surface

from ...physics.box import Box
from ..geometry import overlap
from ..scenery import Look, Scenery, TileLayer
from .layers import Blit, TilePainter
from .scaling import whole_size
from .sprites import HOLE, Sprites

MOST_CHUNKED_LAYERS = 16  # each keeps up to 3 MB
_CHUNK = 128  # pixels each way
_MARGIN = 16  # chunks this near the view are made ahead of time
_STAGGER = 48  # between one painter's grid and the next, so that they need new columns in turn


class ChunkPainter:
    """Draws one tile layer, or a stack of them that move together.

    Their tiles must stay in their cells, so that the order within a layer doesn't matter.
    """

    def __init__(self, scenery: Scenery, sprites: Sprites, look: Look, number: int) -> None:
        self.look = look
        self._scenery = scenery
        self._sprites = sprites
        self._cell = Box(0, 0, *whole_size(scenery.tile_size))
        self._origin = number * _STAGGER
        self._still: list[TilePainter] = []  # one for each layer
        self._animated: TilePainter | None = None  # of the top layer
        self._chunks: dict[tuple[int, int], list[Surface]] = {}
        # The whole chunks round the view, and what to draw from their top left.
        self._area = (0, 0, 0, 0)
        self._missing: list[Box] = []  # those of them that are not made yet
        self._still_blits: list[Blit] = []
        self._animated_places: dict[int, list[tuple[int, int]]] = {}  # by tile id

    def can_take(self, layer: TileLayer) -> bool:
        """Animated tiles are drawn over the chunks, so no layer can go on top of those."""
        has_same_offset = layer.look.offset == self.look.offset
        return has_same_offset and layer.look.parallax == self.look.parallax and not self._animated

    def add(self, layer: TileLayer) -> None:
        """On top, and before the first `draw`."""
        still = {gid: tile for gid, tile in layer.tiles.items() if not tile.frames}
        animated = {gid: tile for gid, tile in layer.tiles.items() if tile.frames}
        self._still.append(TilePainter(replace(layer, tiles=still), self._scenery, self._sprites))
        if animated:
            self._animated = TilePainter(
                replace(layer, tiles=animated), self._scenery, self._sprites
            )

    def draw(self, surface: Surface, view: Box, seconds: float) -> None:
        area = self._area_round(view)
        if area != self._area:
            self._move_to(Box(*area))
        if self._missing:
            self._make_missing(view)
        if not (self._still_blits or self._animated_places):
            return  # most layers are empty in most places
        dx = area[0] - view.left
        dy = area[1] - view.top
        blits = [(image, (x + dx, y + dy)) for image, (x, y) in self._still_blits]
        if self._animated:
            for gid, places in self._animated_places.items():
                for image, (inset_x, inset_y) in self._animated.blits(gid, self._cell, seconds):
                    blits += [(image, (x + dx + inset_x, y + dy + inset_y)) for x, y in places]
        surface.fblits(blits)

    def _area_round(self, view: Box) -> tuple[int, int, int, int]:
        """The edges of the whole chunks that hold the view and its margin."""
        left, top, right, bottom = view
        left -= _MARGIN + (left - _MARGIN - self._origin) % _CHUNK
        top -= _MARGIN + (top - _MARGIN - self._origin) % _CHUNK
        right += _MARGIN + (self._origin - right - _MARGIN) % _CHUNK
        bottom += _MARGIN + (self._origin - bottom - _MARGIN) % _CHUNK
        return left, top, right, bottom

    def _move_to(self, area: Box) -> None:
        """Chunks just outside are kept, as the view may come straight back."""
        left, top, right, bottom = self._area = area
        self._chunks = {
            (x, y): chunk
            for (x, y), chunk in self._chunks.items()
            if left - _CHUNK <= x <= right and top - _CHUNK <= y <= bottom
        }
        self._still_blits = []
        self._missing = []
        for corner in product(range(left, right, _CHUNK), range(top, bottom, _CHUNK)):
            if corner in self._chunks:
                self._show(*corner)
            else:
                self._missing.append(Box.of_size(*corner, _CHUNK, _CHUNK))
        self._animated_places = {}
        if self._animated:
            for gid, x, y in self._animated.cells(area):
                self._animated_places.setdefault(gid, []).append((x, y))

    def _make_missing(self, view: Box) -> None:
        """Those in view are needed now. The rest are made one a frame, to spread the work."""
        in_view = [square for square in self._missing if overlap(square, view).area]
        for square in in_view or self._missing[:1]:
            self._missing.remove(square)
            self._chunks[square.left, square.top] = self._make(square)
            self._show(square.left, square.top)

    def _show(self, x: int, y: int) -> None:
        place = (x - self._area[0], y - self._area[1])
        self._still_blits += [(image, place) for image in self._chunks[x, y]]

    def _make(self, square: Box) -> list[Surface]:
        """One picture of all the layers, unless a tile is translucent. Then it is one for each."""
        layers = [list(chain.from_iterable(still.rows(square, 0))) for still in self._still]
        together = list(chain.from_iterable(layers))
        if not _has_alpha(together):
            layers = [together]
        return [_picture_of(blits) for blits in layers if blits]


def _has_alpha(blits: list[Blit]) -> bool:
    images = {image for image, _ in blits}
    return any(image.get_masks()[3] for image in images)


def _picture_of(blits: list[Blit]) -> Surface:
    if _has_alpha(blits):
        picture = Surface((_CHUNK, _CHUNK), pygame.SRCALPHA, 32)
        picture.fblits(blits)
    else:
        picture = Surface((_CHUNK, _CHUNK), 0, 32)
        picture.fill(HOLE)
        picture.fblits(blits)
        picture.set_colorkey(HOLE, pygame.RLEACCEL)
    return picture
