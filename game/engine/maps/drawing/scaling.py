"""Scenery at a map's `scale`. Each picture is resized once, here."""

import math
from dataclasses import replace

import pygame
from pygame import Surface

from ...physics.box import Box
from .. import limits
from ..geometry import Point, nearest_pixel
from ..problems import LimitError
from ..scenery import (
    Flips,
    ImageLayer,
    Layer,
    ObjectLayer,
    Picture,
    Scenery,
    Tile,
    TileLayer,
    TileObject,
)
from .sprites import WHITE, Source, cut, unpremultiplied

_HAIR = 1e-6  # so that 70 * (16 / 70) is 16 pixels, and not 17
_NEARLY_OPAQUE = 250  # smoothscale's rounding leaves an opaque picture just short of 255
_SNAPPED_ALPHAS = bytes(255 if alpha >= _NEARLY_OPAQUE else alpha for alpha in range(256))


def whole_size(size: Point) -> tuple[int, int]:
    """Rounded up, so that neighbouring tiles overlap and leave no gap."""
    return max(math.ceil(size[0] - _HAIR), 1), max(math.ceil(size[1] - _HAIR), 1)


def scaled_scenery(scenery: Scenery, scale: float) -> Scenery:
    """Raises `LimitError` if its pictures would be too large."""
    if scale == 1:
        return scenery
    scaler = _Scaler(scale)
    return replace(
        scenery,
        bounds=Box(*(nearest_pixel(edge * scale) for edge in scenery.bounds)),
        tile_size=scaler.point(scenery.tile_size),
        layers=tuple(map(scaler.layer, scenery.layers)),
        parallax_origin=scaler.point(scenery.parallax_origin),
    )


class _Scaler:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._tiles: dict[tuple[Tile, float], Tile] = {}
        self._pictures: dict[tuple[Picture, float], Picture] = {}
        self._pixels = 0

    def point(self, point: Point) -> Point:
        return point[0] * self._scale, point[1] * self._scale

    def layer(self, layer: Layer) -> Layer:
        look = replace(layer.look, offset=self.point(layer.look.offset))
        if isinstance(layer, TileLayer):
            tiles = {gid: self._tile(tile, self._scale) for gid, tile in layer.tiles.items()}
            return TileLayer(look, layer.cells, tiles)
        if isinstance(layer, ImageLayer):
            return replace(layer, look=look, picture=self._picture(layer.picture, self._scale))
        return ObjectLayer(look, tuple(map(self._object, layer.objects)))

    def _object(self, thing: TileObject) -> TileObject:
        # A picture that is stretched keeps enough of its detail, in steps that many can share.
        width, height = thing.tile.picture.size
        stretch = max(thing.size[0] / width, thing.size[1] / height, 1)
        scale = min(self._scale * 2 ** round(math.log2(stretch)), max(self._scale, 1))
        return thing._replace(
            tile=self._tile(thing.tile, scale),
            pivot=self.point(thing.pivot),
            corner=self.point(thing.corner),
            size=self.point(thing.size),
        )

    def _tile(self, tile: Tile, scale: float) -> Tile:
        if (tile, scale) not in self._tiles:
            self._tiles[tile, scale] = replace(
                tile,
                picture=self._picture(tile.picture, scale),
                frames=tuple((self._picture(each, scale), time) for each, time in tile.frames),
                offset=(tile.offset[0] * scale, tile.offset[1] * scale),
            )
        return self._tiles[tile, scale]

    def _picture(self, picture: Picture, scale: float) -> Picture:
        if (picture, scale) not in self._pictures:
            width, height = whole_size((picture.area.width * scale, picture.area.height * scale))
            self._spend(width * height)
            image = cut(Source(picture, Flips(), WHITE, opacity=1))
            resize = _shrunk if scale < 1 else pygame.transform.scale
            resized = resize(image, (width, height))
            self._pictures[picture, scale] = Picture(resized, Box(0, 0, width, height))
        return self._pictures[picture, scale]

    def _spend(self, pixels: int) -> None:
        self._pixels += pixels
        if pixels > limits.IMAGE_PIXELS or self._pixels > limits.MAP_PIXELS:
            raise LimitError(
                f"at a 'scale' of {self._scale:g}, its images pass the limit of 64 megapixels "
                "each, or 256 in all. Lower the scale."
            )


def _shrunk(image: Surface, size: tuple[int, int]) -> Surface:
    """Premultiplied on the way, or the colour of clear pixels would bleed into the edges."""
    small = pygame.transform.smoothscale(image.premul_alpha(), size)
    alphas = pygame.image.tobytes(small, "RGBA")[3::4]
    return unpremultiplied(small, alphas.translate(_SNAPPED_ALPHAS))
