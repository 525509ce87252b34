"""A faster way to draw a tile layer: its still tiles in squares that are drawn once and kept."""

from dataclasses import replace
from itertools import product

import pygame
from pygame import Surface

from game.tiled.scenery import Box, Scenery, TileLayer
from game.view.tile_layers import TilePainter
from game.view.tile_sprites import HOLE, Sprites, SurfaceCache

_CHUNK = 128  # small enough that a new column of them fits in a frame


class ChunkPainter:
    """Only for a layer whose tiles stay in their cells, so that their order doesn't matter."""

    def __init__(
        self, layer: TileLayer, scenery: Scenery, sprites: Sprites, chunks: SurfaceCache
    ) -> None:
        self.look = layer.look
        self._chunks = chunks
        self._key = object()
        still = {gid: tile for gid, tile in layer.tiles.items() if not tile.frames}
        animated = {gid: tile for gid, tile in layer.tiles.items() if tile.frames}
        self._still = TilePainter(replace(layer, tiles=still), scenery, sprites)
        self._animated = TilePainter(replace(layer, tiles=animated), scenery, sprites)

    def draw(self, surface: Surface, view: Box, seconds: float) -> None:
        xs = range(view.x // _CHUNK * _CHUNK, view.right, _CHUNK)
        ys = range(view.y // _CHUNK * _CHUNK, view.bottom, _CHUNK)
        surface.fblits([(self._chunk(x, y), (x - view.x, y - view.y)) for x, y in product(xs, ys)])
        self._animated.draw(surface, view, seconds)

    def _chunk(self, x: int, y: int) -> Surface:
        key = self._key, x, y
        return self._chunks.find(key) or self._chunks.keep(key, self._make(x, y))

    def _make(self, x: int, y: int) -> Surface:
        blits = [blit for row in self._still.rows(Box(x, y, _CHUNK, _CHUNK), 0) for blit in row]
        if not blits:
            return Surface((0, 0), 0, 32)
        if any(sprite.get_masks()[3] for sprite, _ in blits):
            chunk = Surface((_CHUNK, _CHUNK), pygame.SRCALPHA, 32)
            chunk.fblits(blits)
        else:
            chunk = Surface((_CHUNK, _CHUNK), 0, 32)
            chunk.fill(HOLE)
            chunk.fblits(blits)
            chunk.set_colorkey(HOLE, pygame.RLEACCEL)
        return chunk
