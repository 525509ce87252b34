"""A picture of a world, even of one that has no map to draw."""

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.input import Devices
from game.engine.maps import Scenery
from game.engine.outlines import TerrainOutlines
from game.engine.scene import Style
from game.tiled import load_level
from game.view.canvas import NIGHT, new_canvas
from game.view.scene import Scene
from game.world.controls import BUTTONS
from game.world.world import World


def picture_of(world: World) -> Surface:
    source = world.level.source
    scene = Scene(world, load_level(source).scenery) if source else _SketchScene(world)
    canvas = new_canvas()
    scene.draw(canvas, Style(Devices(BUTTONS).labels()))
    return canvas


class _SketchScene(Scene):
    """A scene that shows its terrain by the inspector's coloured outlines."""

    def __init__(self, world: World) -> None:
        grid = world.terrain.grid
        tile_size = (grid.tile_width, grid.tile_height)
        super().__init__(world, Scenery(grid.box, tile_size, layers=(), front=0))

    def draw_behind(self, canvas: Surface, left: int, top: int, seconds: float) -> None:
        canvas.fill(NIGHT)
        corner = Vector2(left, top)
        view = Rect(corner, canvas.size)
        for colour, start, end in TerrainOutlines(self.world.terrain).within(view):
            pygame.draw.line(canvas, colour, start - corner, end - corner)
