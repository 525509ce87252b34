"""What the view's tests share."""

import pygame

from game.engine.maps import Scenery
from game.view.scene import Scene
from tests.support import ROOT

FAULTS = ROOT / "tests" / "samples" / "faults"


def scene_of(stage):
    """A scene of a stage's world, with no tiles to draw."""
    grid = stage.world.terrain.grid
    tile_size = (grid.tile_width, grid.tile_height)
    return Scene(stage.world, Scenery(grid.box, tile_size, layers=(), front=0))


def places_of(colour, picture):
    mask = pygame.mask.from_threshold(picture, colour, (1, 1, 1, 255))
    return {
        (x, y) for x in range(picture.width) for y in range(picture.height) if mask.get_at((x, y))
    }
