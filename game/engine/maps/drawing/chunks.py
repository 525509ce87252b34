"""A faster way to draw a tile layer: its still tiles in squares that are drawn once and kept."""

from dataclasses import replace
from itertools import product

import pygame
from pygame import Surface

from ...physics.box import Box
from ..scenery import Scenery, TileLayer
from .layers import Blit, TilePainter
from .scaling import whole_size
from .sprites import HOLE, Sprites

MOST_CHUNKED_LAYERS = 16  # each keeps up to 3 MB
_CHUNK = 128  # small enough that a new column of them fits in a frame
_STAGGER = 48  # between one layer's grid and the next, so that they need new columns in turn


class ChunkPainter:
    """Only for a layer whose tiles stay in their cells, so that their order doesn't matter."""

    def __init__(self, layer: TileLayer, scenery: Scenery, sprites: Sprites, number: int) -> None:
        self.look = layer.look
        self._cell = Box(0, 0, *whole_size(scenery.tile_size))
        self._origin = number * _STAGGER
        still = {gid: tile for gid, tile in layer.tiles.items() if not tile.frames}
        animated = {gid: tile for gid, tile in layer.tiles.items() if tile.frames}
        self._still = TilePainter(replace(layer, tiles=still), scenery, sprites)
        self._animated = TilePainter(replace(layer, tiles=animated), scenery, sprites)
        self._chunks: dict[tuple[int, int], Surface | None] = {}  # None is an empty one
        # The whole chunks that hold the view, and what to draw from their top left.
        self._area = Box(0, 0, 0, 0)
        self._still_blits: list[Blit] = []
        self._animated_places: dict[int, list[tuple[int, int]]] = {}  # by tile id

    def draw(self, surface: Surface, view: Box, seconds: float) -> None:
        left, width = self._span(view.left, view.width)
        top, height = self._span(view.top, view.height)
        if (area := Box.of_size(left, top, width, height)) != self._area:
            self._move_to(area)
        dx = left - view.left
        dy = top - view.top
        surface.fblits([(image, (x + dx, y + dy)) for image, (x, y) in self._still_blits])
        for gid, places in self._animated_places.items():
            for image, (inset_x, inset_y) in self._animated.blits(gid, self._cell, seconds):
                surface.fblits([(image, (x + dx + inset_x, y + dy + inset_y)) for x, y in places])

    def _span(self, start: int, length: int) -> tuple[int, int]:
        """A start and a length, widened to whole chunks."""
        before = (start - self._origin) % _CHUNK
        return start - before, -(-(before + length) // _CHUNK) * _CHUNK

    def _move_to(self, area: Box) -> None:
        """Chunks just outside are kept, as the view may come straight back."""
        self._chunks = {
            (x, y): chunk
            for (x, y), chunk in self._chunks.items()
            if area.left - _CHUNK <= x <= area.right and area.top - _CHUNK <= y <= area.bottom
        }
        self._area = area
        self._still_blits = []
        self._animated_places = {}
        if self._animated.layer.tiles:
            for gid, x, y in self._animated.cells(area):
                self._animated_places.setdefault(gid, []).append((x, y))
        for x, y in product(
            range(area.left, area.right, _CHUNK), range(area.top, area.bottom, _CHUNK)
        ):
            if (x, y) not in self._chunks:
                self._chunks[x, y] = self._make(x, y)
            if chunk := self._chunks[x, y]:
                self._still_blits.append((chunk, (x - area.left, y - area.top)))

    def _make(self, x: int, y: int) -> Surface | None:
        blits = [
            blit for row in self._still.rows(Box.of_size(x, y, _CHUNK, _CHUNK), 0) for blit in row
        ]
        if not blits:
            return None
        if any(sprite.get_masks()[3] for sprite, _ in blits):
            chunk = Surface((_CHUNK, _CHUNK), pygame.SRCALPHA, 32)
            chunk.fblits(blits)
        else:
            chunk = Surface((_CHUNK, _CHUNK), 0, 32)
            chunk.fill(HOLE)
            chunk.fblits(blits)
            chunk.set_colorkey(HOLE, pygame.RLEACCEL)
        return chunk
