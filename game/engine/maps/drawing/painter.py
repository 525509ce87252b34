"""Drawing a map's scenery as Tiled shows it."""

import math
from collections.abc import Callable, Sequence
from itertools import takewhile

import pygame
from pygame import Surface

from ...physics.box import Box
from ..geometry import Point, nearest_pixel
from ..scenery import ImageLayer, Layer, Scenery, TileLayer
from .chunks import MOST_CHUNKED_LAYERS, ChunkPainter
from .layers import ImagePainter, ObjectPainter, TilePainter
from .sprites import Sprites, unpremultiplied

_Painter = ChunkPainter | TilePainter | ObjectPainter | ImagePainter

_NIGHT = (16, 14, 28)  # shows where a backdrop leaves gaps
_SAMPLED_ENTITIES = 24
_BAND = 256  # rows of a whole-map picture that are drawn at once


class MapPainter:
    """Draws all but the entities. The camera is the map position of the surface's top left."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        sprites = Sprites()
        chunked = 0
        painters: list[_Painter] = []
        for layer in scenery.layers:
            painter = _painter(layer, scenery, sprites, with_entities=False)
            painter.prepare()
            has_room = chunked < MOST_CHUNKED_LAYERS
            if isinstance(painter, TilePainter) and not painter.spills and has_room:
                painters.append(ChunkPainter(painter.layer, scenery, sprites, chunked))
                chunked += 1
            else:
                painters.append(painter)
        hiding = [i for i in range(scenery.front, len(painters)) if self._hides_play(painters[i])]
        front = hiding[-1] + 1 if hiding else scenery.front
        self._behind = painters[:front]
        self._in_front = painters[front:]
        # The images at the very back, or without any, all that is behind the entities.
        images = takewhile(lambda painter: isinstance(painter, ImagePainter), self._behind)
        self._far = len(list(images)) or len(self._behind)
        self.has_backdrop = scenery.background is not None or any(
            isinstance(painter, ImagePainter) for painter in self._behind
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
        if self.has_backdrop and not self._has_full_sky(
            Box.of_size(camera_x, camera_y, *surface.size)
        ):
            surface.fill(self._ground)
        self._draw(self._behind[: self._far], surface, camera_x, camera_y, seconds)
        weather()
        self._draw(self._behind[self._far :], surface, camera_x, camera_y, seconds)

    def draw_in_front(self, surface: Surface, camera_x: int, camera_y: int, seconds: float) -> None:
        self._draw(self._in_front, surface, camera_x, camera_y, seconds)

    def _draw(
        self, painters: Sequence[_Painter], surface: Surface, x: int, y: int, seconds: float
    ) -> None:
        view = Box.of_size(x, y, *surface.get_size())
        travel = self._travel(view)
        for painter in painters:
            painter.draw(surface, _layer_view(painter, view, travel), seconds)

    def _travel(self, view: Box) -> Point:
        """In Tiled, every layer is in its own place when the view is centred on the origin."""
        origin_x, origin_y = self._scenery.parallax_origin
        return view.left + view.width / 2 - origin_x, view.top + view.height / 2 - origin_y

    def _has_full_sky(self, view: Box) -> bool:
        sky = self._behind[0] if self._behind else None
        return isinstance(sky, ImagePainter) and sky.fills(
            _layer_view(sky, view, self._travel(view))
        )

    def _hides_play(self, painter: _Painter) -> bool:
        """Whether a layer covers the player or most entities, and so belongs behind them."""
        entities = self._scenery.entities
        sample = entities[:: len(entities) // _SAMPLED_ENTITIES + 1]
        hidden = [self._covers(painter, box) for box in sample]
        return bool(hidden) and (hidden[0] or sum(hidden) > max(len(hidden) / 2, 1))

    def _covers(self, painter: _Painter, box: Box) -> bool:
        surface = Surface((box.width, box.height), pygame.SRCALPHA, 32)
        self._draw([painter], surface, box.left, box.top, 0)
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
                painter.draw(surface, _layer_view(painter, view, (0, 0)), 0)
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


def _layer_view(painter: _Painter, view: Box, travel: Point) -> Box:
    """The view, in a layer's own pixels."""
    if painter.look.offset == (0, 0) and painter.look.parallax == (1, 1):
        return view
    snap = math.floor if isinstance(painter, ObjectPainter) else nearest_pixel
    x, y = painter.look.offset
    factor_x, factor_y = painter.look.parallax
    return view.moved(
        -snap(x) - nearest_pixel((1 - factor_x) * travel[0]),
        -snap(y) - nearest_pixel((1 - factor_y) * travel[1]),
    )


def _lift_from_black(on_black: Surface, on_clear: Surface) -> Surface:
    """Blending one translucent pixel onto another, pygame gets the alpha right but not the colour.

    On black the colour is right, but multiplied by the alpha.
    """
    return unpremultiplied(on_black, pygame.image.tobytes(on_clear, "RGBA")[3::4])
