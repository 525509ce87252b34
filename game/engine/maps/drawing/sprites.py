"""Turning a map's pictures into surfaces that are ready to blit."""

import math
import re
from array import array
from collections import OrderedDict
from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Surface

from ...physics.box import Box
from ...surfaces import with_alpha
from ..geometry import turned
from ..poses import Pose
from ..scenery import Colour, Flips, Picture, Tile

CACHE_BYTES = 10 * 2**20
PIECE = 128  # a scaled or turned picture is made in squares of this size, as they come into view
HOLE = (255, 0, 254)  # the colour key
WHITE = (255, 255, 255, 255)
_EDGE = 1e-6  # of a pixel; settles samples that fall exactly between two


class Source(NamedTuple):
    """A picture with its flips and colour."""

    picture: Picture
    flips: Flips
    tint: Colour
    opacity: float

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.picture.size
        return (height, width) if self.flips.diagonal else (width, height)


def frame_index(tile: Tile, seconds: float) -> int:
    """As in Tiled, a frame of no duration stops the animation."""
    time = int(seconds * 1000)
    durations = [duration for _, duration in tile.frames]
    if all(durations):
        time %= sum(durations) or 1
    for index, duration in enumerate(durations):
        if time < duration or not duration:
            return index
        time -= duration
    return 0


def pictures(tile: Tile) -> list[Picture]:
    return [picture for picture, _ in tile.frames] or [tile.picture]


class SurfaceCache:
    """Keeps the most recently used `CACHE_BYTES` of surfaces."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[object, Surface] = OrderedDict()
        self.bytes_held = 0

    def find(self, key: object) -> Surface | None:
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
        return surface

    def keep(self, key: object, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self.bytes_held += _cost(surface)
        while self.bytes_held > CACHE_BYTES and len(self._surfaces) > 1:
            self.bytes_held -= _cost(self._surfaces.popitem(last=False)[1])
        return surface


class Sprites:
    def __init__(self) -> None:
        self._cache = SurfaceCache()
        self._pixels: tuple[Source, array[int]] | None = None  # of the last source sampled

    @property
    def is_full(self) -> bool:
        return self._cache.bytes_held > CACHE_BYTES * 0.9

    def plain(self, source: Source) -> Surface:
        return self._cache.find(source) or self._cache.keep(source, for_speed(cut(source)))

    def posed(
        self, source: Source, pose: Pose, box: Box, view: Box
    ) -> Iterator[tuple[Surface, tuple[int, int]]]:
        """The pieces of a pose that are in view, placed from the view's corner."""
        for y in _pieces(box.top, box.bottom, view.top, view.bottom):
            for x in _pieces(box.left, box.right, view.left, view.right):
                local = Pose((pose.corner[0] - x, pose.corner[1] - y), pose.size, pose.rotation)
                size = min(PIECE, box.right - x), min(PIECE, box.bottom - y)
                key = source, local, size
                if not (piece := self._cache.find(key)):
                    piece = self._cache.keep(key, self._sample(source, local, size))
                yield piece, (x - view.left, y - view.top)

    def _sample(self, source: Source, pose: Pose, size: tuple[int, int]) -> Surface:
        if self._pixels is None or self._pixels[0] != source:
            self._pixels = source, array("I", pygame.image.tobytes(cut(source), "BGRA") + bytes(4))
        pixels = _resample(self._pixels[1], source.size, pose, size)
        return for_speed(with_alpha(pygame.image.frombuffer(pixels, size, "BGRA")))


def cut(source: Source) -> Surface:
    picture, flips, tint, opacity = source
    surface = with_alpha(picture.image.subsurface(picture.area[:2], picture.size))
    if picture.transparent:
        with pygame.PixelArray(surface) as pixels:
            pixels.replace((*picture.transparent[:3], 255), (0, 0, 0, 0))
    if flips.diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    if flips.horizontal or flips.vertical:
        surface = pygame.transform.flip(surface, flips.horizontal, flips.vertical)
    if tint != WHITE:  # Tiled tints a translucent pixel as it would look on white
        on_white = Surface(surface.get_size(), pygame.SRCALPHA, 32)
        on_white.fill(WHITE)
        on_white.blit(surface, (0, 0))
        surface.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        surface.blit(on_white, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    if (shade := (*tint[:3], round(tint[3] * opacity))) != WHITE:
        surface.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def unpremultiplied(image: Surface, alphas: bytes) -> Surface:
    """From an image whose colours have been multiplied by these alphas."""
    pixels = bytearray(pygame.image.tobytes(image, "RGBA"))
    for run in re.finditer(rb"([\x01-\xfe])\1*+", alphas):
        span = slice(4 * run.start(), 4 * run.end())
        pixels[span] = pixels[span].translate(_divided_by(run[1][0]))
    pixels[3::4] = alphas
    return pygame.image.frombuffer(pixels, image.size, "RGBA")


@cache
def _divided_by(alpha: int) -> bytes:
    return bytes(min(round(value * 255 / alpha), 255) for value in range(256))


def for_speed(surface: Surface) -> Surface:
    """Drop the alpha channel where it says nothing, or only what a colour key can say."""
    alphas = pygame.image.tobytes(surface, "RGBA")[3::4]
    if alphas.translate(None, b"\x00\xff"):
        return surface
    plain = Surface(surface.get_size(), 0, 32)
    plain.fill(HOLE)
    plain.blit(surface, (0, 0))
    holes = alphas.count(0)
    if pygame.mask.from_threshold(plain, HOLE, (1, 1, 1, 255)).count() != holes:
        return surface  # the picture has that colour itself
    if holes:
        plain.set_colorkey(HOLE, pygame.RLEACCEL)
    return plain


def _cost(surface: Surface) -> int:
    return 4 * surface.get_width() * surface.get_height() + 500


def _pieces(start: int, end: int, view_start: int, view_end: int) -> range:
    return range(start + max(view_start - start, 0) // PIECE * PIECE, min(end, view_end), PIECE)


def _resample(
    pixels: "array[int]", source_size: tuple[int, int], pose: Pose, size: tuple[int, int]
) -> "array[int]":
    """Take the source pixel under each pixel's centre. The last of `pixels` is a clear one.

    pygame's transforms make the whole picture, however big, and only at whole-pixel places.
    """
    width, height = source_size
    scale_u = width / pose.size[0]
    scale_v = height / pose.size[1]
    cos, sin = turned((1, 0), pose.rotation)
    xs = [x + 0.5 - pose.corner[0] for x in range(size[0])]
    along = [(x * cos * scale_u - _EDGE, -x * sin * scale_v - _EDGE) for x in xs]
    result = array("I")
    floor = math.floor
    upright = itemgetter(*[floor(u) if 0 <= u < width else -1 for u, _ in along], -1)
    for row in range(size[1]):
        y = row + 0.5 - pose.corner[1]
        row_u = y * sin * scale_u
        row_v = y * cos * scale_v
        if sin:
            result.extend(
                [
                    pixels[floor(v) * width + floor(u)]
                    if 0 <= (u := row_u + du) < width and 0 <= (v := row_v + dv) < height
                    else 0
                    for du, dv in along
                ]
            )
        else:
            start = min(max(floor(row_v - _EDGE), 0), height - 1) * width
            result.extend(upright(pixels[start : start + width] + pixels[-1:])[:-1])
    return result
