"""Drawing a map's scenery as Tiled shows it."""

import math
from collections.abc import Callable, Sequence
from itertools import takewhile

import pygame
from pygame import Surface

from ...physics.box import Box
from ..geometry import Point, nearest_pixel, overlap
from ..scenery import ImageLayer, Layer, Scenery, TileLayer
from .chunks import MOST_CHUNKED_LAYERS, ChunkPainter
from .layers import ImagePainter, ObjectPainter, TilePainter
from .sprites import Sprites, unpremultiplied

_Painter = ChunkPainter | TilePainter | ObjectPainter | ImagePainter

_NIGHT = (16, 14, 28)  # shows where a backdrop leaves gaps
_SAMPLED_ENTITIES = 24
_SAMPLED_SIDE = 256  # pixels; of a larger entity, only a corner is looked at
_BAND = 256  # rows of a whole-map picture that are drawn at once


class MapPainter:
    """Draws all but the entities. The camera is the map position of the surface's top left."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._sprites = Sprites()
        self._chunked_layers = 0
        painters = [
            _painter(layer, scenery, self._sprites, with_entities=False) for layer in scenery.layers
        ]
        for painter in painters:
            painter.prepare()
        hiding = [i for i in range(scenery.front, len(painters)) if self._hides_play(painters[i])]
        front = hiding[-1] + 1 if hiding else scenery.front
        behind = painters[:front]
        # The images at the very back, or without any, all that is behind the entities.
        far = list(takewhile(lambda painter: isinstance(painter, ImagePainter), behind)) or behind
        self._far = self._in_chunks(far)
        self._near = self._in_chunks(behind[len(far) :])
        self._in_front = self._in_chunks(painters[front:])
        self.has_backdrop = scenery.background is not None or any(
            isinstance(painter, ImagePainter) for painter in behind
        )
        red, green, blue, alpha = scenery.background or (0, 0, 0, 0)
        self._ground = pygame.Color(_NIGHT).lerp((red, green, blue), alpha / 255)

    def draw_behind(
        self,
        surface: Surface,
        camera_x: int,
        camera_y: int,
        seconds: float,
        weather: Callable[[], None] = lambda: None,
    ) -> None:
        """With a backdrop, this covers the whole surface. Ground and walls hide the weather."""
        view = Box.of_size(camera_x, camera_y, *surface.size)
        if self.has_backdrop and not self._has_full_sky(view):
            surface.fill(self._ground)
        self._draw(self._far, surface, view, seconds)
        weather()
        self._draw(self._near, surface, view, seconds)

    def draw_in_front(self, surface: Surface, camera_x: int, camera_y: int, seconds: float) -> None:
        self._draw(self._in_front, surface, Box.of_size(camera_x, camera_y, *surface.size), seconds)

    def _in_chunks(self, painters: Sequence[_Painter]) -> list[_Painter]:
        """The same picture, with tile layers drawn from chunks wherever they can be."""
        result: list[_Painter] = []
        for painter in painters:
            has_room = self._chunked_layers < MOST_CHUNKED_LAYERS
            if not (isinstance(painter, TilePainter) and has_room) or painter.spills:
                result.append(painter)
                continue
            below = result[-1] if result else None
            if not (isinstance(below, ChunkPainter) and below.can_take(painter.layer)):
                below = ChunkPainter(
                    self._scenery, self._sprites, painter.look, self._chunked_layers
                )
                result.append(below)
            below.add(painter.layer)
            self._chunked_layers += 1
        return result

    def _draw(
        self, painters: Sequence[_Painter], surface: Surface, view: Box, seconds: float
    ) -> None:
        for painter in painters:
            painter.draw(
                surface, _layer_view(painter, view, self._scenery.parallax_origin), seconds
            )

    def _has_full_sky(self, view: Box) -> bool:
        sky = self._far[0] if self._far else None
        if not isinstance(sky, ImagePainter):
            return False
        return sky.fills(_layer_view(sky, view, self._scenery.parallax_origin))

    def _hides_play(self, painter: _Painter) -> bool:
        """Whether a layer covers the player or most entities, and so belongs behind them."""
        entities = self._scenery.entities
        sample = entities[:: len(entities) // _SAMPLED_ENTITIES + 1]
        hidden = [self._covers(painter, box) for box in sample]
        return bool(hidden) and (hidden[0] or sum(hidden) > max(len(hidden) / 2, 1))

    def _covers(self, painter: _Painter, box: Box) -> bool:
        box = overlap(box, Box.of_size(box.left, box.top, _SAMPLED_SIDE, _SAMPLED_SIDE))
        surface = Surface((box.width, box.height), pygame.SRCALPHA, 32)
        self._draw([painter], surface, box, 0)
        return pygame.mask.from_surface(surface, 200).count() > 0.9 * box.area


def draw_whole_map(scenery: Scenery, area: Box) -> Surface:
    """Tiled's own picture of an area: entities too, no parallax, on a transparent ground."""
    sprites = Sprites()
    painters = [_painter(layer, scenery, sprites, with_entities=True) for layer in scenery.layers]
    picture = Surface((area.width, area.height), pygame.SRCALPHA, 32)
    for top in range(0, area.height, _BAND):
        view = Box.of_size(area.left, area.top + top, area.width, min(_BAND, area.height - top))
        on_black = Surface((view.width, view.height), 0, 32)
        on_clear = Surface(on_black.size, pygame.SRCALPHA, 32)
        for surface in (on_black, on_clear):
            for painter in painters:
                painter.draw(surface, _layer_view(painter, view, origin=None), 0)
        picture.blit(_lift_from_black(on_black, on_clear), (0, top))
    return picture


def _painter(
    layer: Layer, scenery: Scenery, sprites: Sprites, with_entities: bool
) -> TilePainter | ObjectPainter | ImagePainter:
    if isinstance(layer, TileLayer):
        return TilePainter(layer, scenery, sprites)
    if isinstance(layer, ImageLayer):
        return ImagePainter(layer)
    return ObjectPainter(layer, sprites, with_entities)


def _layer_view(painter: _Painter, view: Box, origin: Point | None) -> Box:
    """The view, in a layer's own pixels. With no parallax `origin`, there is no parallax.

    In Tiled, every layer is in its own place when the view is centred on the origin.
    """
    look = painter.look
    if look.offset == (0, 0) and look.parallax == (1, 1):
        return view
    snap = math.floor if isinstance(painter, ObjectPainter) else nearest_pixel
    dx = snap(look.offset[0])
    dy = snap(look.offset[1])
    left, top, right, bottom = view
    if origin:
        dx += nearest_pixel((1 - look.parallax[0]) * ((left + right) / 2 - origin[0]))
        dy += nearest_pixel((1 - look.parallax[1]) * ((top + bottom) / 2 - origin[1]))
    return Box(left - dx, top - dy, right - dx, bottom - dy)


def _lift_from_black(on_black: Surface, on_clear: Surface) -> Surface:
    """Blending one translucent pixel onto another, pygame gets the alpha right but not the colour.

    On black the colour is right, but multiplied by the alpha.
    """
    return unpremultiplied(on_black, pygame.image.tobytes(on_clear, "RGBA")[3::4])
