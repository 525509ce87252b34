"""Drawing each kind of layer. Only what is in view costs time."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from ...physics.box import Box
from ..geometry import box_round, nearest_pixel, turned
from ..poses import Pose, pose_in_cell, pose_tile
from ..scenery import (
    Flips,
    ImageLayer,
    Look,
    ObjectLayer,
    Picture,
    Scenery,
    Tile,
    TileLayer,
    TileObject,
)
from .scaling import whole_size
from .sprites import (
    PIECE,
    Source,
    Sprites,
    cut,
    for_speed,
    frame_index,
    pictures,
)

Blit = tuple[Surface, tuple[int, int]]

_HAIR = 1e-4
_LARGEST_WHOLE = 512 * 512  # a larger picture would crowd the cache, so it is drawn in pieces
_BUCKET = 256  # objects are filed under squares of this size
_MOST_BUCKETS = 64  # one that reaches more is tried on every frame


class _Figure(NamedTuple):
    """One picture, in its place."""

    source: Source
    pose: Pose
    box: Box
    is_plain: bool  # drawn whole, and neither scaled nor turned

    def blits(self, sprites: Sprites, view: Box) -> list[Blit]:
        left, top, right, bottom = self.box
        is_across = left < right and left < view.right and view.left < right
        if not (is_across and top < bottom and top < view.bottom and view.top < bottom):
            return []
        if self.is_plain:
            return [(sprites.plain(self.source), (left - view.left, top - view.top))]
        return list(sprites.posed(self.source, self.pose, self.box, view))


def _figure(source: Source, pose: Pose) -> _Figure:
    is_plain = not pose.rotation and math.dist(pose.size, source.size) < 1e-6
    return _Figure(source, pose, pose.box, is_plain and source.picture.area.area <= _LARGEST_WHOLE)


class TilePainter:
    """Draws a tile layer cell by cell, in the map's order."""

    def __init__(self, layer: TileLayer, scenery: Scenery, sprites: Sprites) -> None:
        self.look = layer.look
        self.layer = layer
        self._sprites = sprites
        self._pitch = scenery.tile_size
        self._size = whole_size(scenery.tile_size)
        self._step_x = -1 if scenery.render_order.startswith("left") else 1
        self._step_y = -1 if scenery.render_order.endswith("up") else 1
        self._figures = {
            gid: [self._in_cell(tile, picture) for picture in pictures(tile)]
            for gid, tile in layer.tiles.items()
        }
        # How far tiles spill from their cells, and so how far beyond the view to look.
        boxes = [figure.box for figures in self._figures.values() for figure in figures]
        self._reach = box_round([Box(0, 0, *self._size), *boxes])

    def prepare(self) -> None:
        for figures in self._figures.values():
            _prepare(figures, self._sprites)

    @property
    def spills(self) -> bool:
        return self._reach != Box(0, 0, *self._size)

    def draw(self, surface: Surface, view: Box, seconds: float) -> None:
        for row in self.rows(view, seconds):
            surface.fblits(row)

    def rows(self, view: Box, seconds: float) -> Iterator[list[Blit]]:
        columns, rows = self._showing(view)
        if not (columns and rows and self._figures):
            return
        width, height = self._pitch
        xs = [nearest_pixel(column * width) - view.left for column in columns]
        ys = [nearest_pixel(row * height) - view.top for row in rows]
        # All that any cell in view can show, measured from that cell.
        visible = Box(-xs[-1], -ys[-1], view.width - xs[0], view.height - ys[0])
        xs = xs[:: self._step_x]
        shown: dict[int, list[Blit]] = {}
        for row, y in list(zip(rows, ys, strict=True))[:: self._step_y]:
            gids = self._gids(row, columns)[:: self._step_x]
            if self._figures.keys().isdisjoint(gids):
                continue
            for gid in set(gids).difference(shown):
                shown[gid] = self.blits(gid, visible, seconds)
            yield [
                (sprite, (x + dx, y + dy))
                for x, gid in zip(xs, gids, strict=True)
                for sprite, (dx, dy) in shown[gid]
            ]

    def cells(self, view: Box) -> Iterator[tuple[int, int, int]]:
        """Its cells under the view: each one's tile id, and its place from the view's corner."""
        width, height = self._pitch
        columns, rows = self._showing(view)
        for row in rows if columns else ():
            gids = self._gids(row, columns)
            if not self._figures.keys().isdisjoint(gids):
                y = nearest_pixel(row * height) - view.top
                for column, gid in zip(columns, gids, strict=True):
                    if gid in self._figures:
                        yield gid, nearest_pixel(column * width) - view.left, y

    def _showing(self, view: Box) -> tuple[range, range]:
        """The columns and rows whose tiles may reach into the view."""
        width, height = self._pitch
        box = self.layer.cells.box
        reach = self._reach
        first = math.ceil((view.left - reach.right + 0.5) / width)
        end = math.ceil((view.right - reach.left - 0.5) / width)
        top = math.ceil((view.top - reach.bottom + 0.5) / height)
        bottom = math.ceil((view.bottom - reach.top - 0.5) / height)
        columns = range(max(first, box.left), min(end, box.right))
        return columns, range(max(top, box.top), min(bottom, box.bottom))

    def _gids(self, row: int, columns: range) -> list[int]:
        box = self.layer.cells.box
        start = (row - box.top) * box.width - box.left
        return self.layer.cells.gids[start + columns.start : start + columns.stop].tolist()

    def blits(self, gid: int, visible: Box, seconds: float) -> list[Blit]:
        """What to draw for a tile, from its cell's corner."""
        if not (figures := self._figures.get(gid)):
            return []
        figure = figures[frame_index(self.layer.tiles[gid], seconds) if len(figures) > 1 else 0]
        if figure.is_plain:
            return [(self._sprites.plain(figure.source), figure.box[:2])]
        pieces = figure.blits(self._sprites, visible)
        return [(piece, (x + visible.left, y + visible.top)) for piece, (x, y) in pieces]

    def _in_cell(self, tile: Tile, picture: Picture) -> _Figure:
        pose = pose_in_cell(tile, picture, self._size)
        return _figure(Source(picture, tile.flips, self.look.tint, self.look.opacity), pose)


class _Object(NamedTuple):
    tile: Tile
    figures: list[_Figure]  # one for each frame
    box: Box  # round them all


class ObjectPainter:
    """Draws the tile objects of one layer, finding those in view by squares of the map."""

    def __init__(self, layer: ObjectLayer, sprites: Sprites, with_entities: bool) -> None:
        self.look = layer.look
        self._sprites = sprites
        self._objects = [
            _place(each, self.look) for each in layer.objects if with_entities or not each.is_entity
        ]
        self._giants: list[int] = []
        self._near: list[_Object] = []
        self._near_buckets = range(0), range(0)
        self._buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, each in enumerate(self._objects):
            columns, rows = _buckets(each.box)
            if len(columns) * len(rows) > _MOST_BUCKETS:
                self._giants.append(index)
            else:
                for key in product(columns, rows):
                    self._buckets[key].append(index)

    def prepare(self) -> None:
        for each in self._objects:
            _prepare(each.figures, self._sprites)

    def draw(self, surface: Surface, view: Box, seconds: float) -> None:
        if not self._objects:
            return
        if (buckets := _buckets(view)) != self._near_buckets:
            near = set(self._giants).union(*(self._buckets.get(at, ()) for at in product(*buckets)))
            self._near_buckets = buckets
            self._near = [self._objects[i] for i in sorted(near)]
        left, top, right, bottom = view
        for tile, figures, (its_left, its_top, its_right, its_bottom) in self._near:
            if its_left < right and left < its_right and its_top < bottom and top < its_bottom:
                figure = figures[frame_index(tile, seconds) if len(figures) > 1 else 0]
                surface.fblits(figure.blits(self._sprites, view))


def _place(thing: TileObject, look: Look) -> _Object:
    figures = [_place_picture(thing, picture, look) for picture in pictures(thing.tile)]
    return _Object(thing.tile, figures, box_round([figure.box for figure in figures]))


def _place_picture(thing: TileObject, picture: Picture, look: Look) -> _Figure:
    (x, y), (width, height), _ = pose_tile(thing.tile, picture, thing.corner, thing.size)
    # Halfway between two pixels, Tiled draws a flipped picture at the earlier one.
    x = x - _HAIR * thing.tile.flips.horizontal
    y = y - _HAIR * thing.tile.flips.vertical
    x, y = turned((x, y), thing.rotation)
    # The view moves by whole pixels, so the fraction of the layer's offset is added here.
    x = x + thing.pivot[0] + look.offset[0] % 1
    y = y + thing.pivot[1] + look.offset[1] % 1
    source = Source(picture, thing.tile.flips, look.tint, look.opacity * thing.opacity)
    return _figure(source, Pose((x, y), (width, height), thing.rotation % 360))


def _buckets(box: Box) -> tuple[range, range]:
    return (
        range(box.left // _BUCKET, box.right // _BUCKET + 1),
        range(box.top // _BUCKET, box.bottom // _BUCKET + 1),
    )


def _prepare(figures: list[_Figure], sprites: Sprites) -> None:
    """Make sprites ahead of time while there is room, so that scrolling needn't stop for them."""
    for figure in figures:
        if not sprites.is_full and figure.box.area <= 64 * PIECE * PIECE:
            figure.blits(sprites, figure.box)


class ImagePainter:
    """Draws an image layer, which may repeat."""

    def __init__(self, layer: ImageLayer) -> None:
        self.look = layer.look
        self._layer = layer
        image = cut(Source(layer.picture, Flips(), self.look.tint, self.look.opacity))
        image = _repeated(image, layer.repeat_x, layer.repeat_y)
        self._size = image.get_size()
        self._painted = image.get_bounding_rect()
        self._image = for_speed(image.subsurface(self._painted).copy()) if self._painted else None
        self._is_opaque = pygame.mask.from_surface(image, 254).count() == image.width * image.height

    def prepare(self) -> None:
        """The image is always ready."""

    def fills(self, view: Box) -> bool:
        """Whether nothing behind it shows."""
        width, height = self._size
        layer = self._layer
        across = layer.repeat_x or 0 <= view.left <= width - view.width
        return (
            self._is_opaque and across and (layer.repeat_y or 0 <= view.top <= height - view.height)
        )

    def draw(self, surface: Surface, view: Box, seconds: float) -> None:
        if self._image:
            width, height = self._size
            left, top = self._painted.topleft
            for y in _copies(self._layer.repeat_y, view.top, view.bottom, height):
                for x in _copies(self._layer.repeat_x, view.left, view.right, width):
                    surface.blit(self._image, (x + left, y + top))


def _copies(repeats: bool, view_start: int, view_end: int, length: int) -> Sequence[int]:
    """Where an image is drawn along one axis, measured from the view's edge."""
    view_length = view_end - view_start
    if repeats:
        return range(-(view_start % length), view_length, length)
    return [-view_start] if -view_length < view_start < length else []


def _repeated(image: Surface, across: bool, down: bool) -> Surface:
    """A tiny pattern, repeated until it is worth a blit."""
    width, height = image.get_size()
    columns = -(-64 // width) if across else 1
    rows = -(-64 // height) if down else 1
    if columns * rows == 1 or width * height > _LARGEST_WHOLE // 64:
        return image
    sheet = Surface((width * columns, height * rows), image.get_flags(), image)
    sheet.fblits([(image, (x * width, y * height)) for x in range(columns) for y in range(rows)])
    return sheet
