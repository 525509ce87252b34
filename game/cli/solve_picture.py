"""The picture of a search: the map, with a dot wherever the hero got to, and the best route."""

import math

import pygame

from game.engine.maps.drawing.painter import draw_whole_map
from game.engine.physics.box import Box
from game.solver import Attempt
from game.tiled import LoadedLevel
from game.view.canvas import as_png
from game.world.world import World

GROUND = "#1c2033"
REACHED = "#4de1ff"
ROUTE = "#ffd84d"
OUTLINE = "#000000"
START = "#ffffff"
EXIT = "#5dff7a"
NEAREST = "#ff4d5e"
MAX_PIXELS = 32_000_000
HERO_MIDDLE = 11  # above its feet


def draw_attempt(loaded: LoadedLevel, attempt: Attempt) -> bytes:
    """A PNG."""
    area = _area(loaded, attempt)
    picture = pygame.Surface((area.width, area.height))
    picture.fill(GROUND)
    picture.blit(draw_whole_map(loaded.scenery, area))
    picture.fill("#b0b0b0", special_flags=pygame.BLEND_RGB_MULT)  # so that the marks stand out

    for x, y in attempt.reached:
        picture.fill(
            REACHED, pygame.Rect(x - area.left - 1, y - area.top - 1, 3, 3).clip(picture.get_rect())
        )
    route = [(x - area.left, y - area.top - HERO_MIDDLE) for x, y in attempt.route]
    if len(route) > 1:
        pygame.draw.lines(picture, OUTLINE, False, route, 4)
        pygame.draw.lines(picture, ROUTE, False, route, 2)
    exits = [spawn for spawn in loaded.level.spawns if World.cast[spawn.kind].is_goal]
    rings = [(EXIT, (spawn.x - area.left, spawn.y - area.top - 16)) for spawn in exits]
    rings += [(START, point) for point in route[:1]]
    rings += [(NEAREST, point) for point in route[-1:] if not attempt.replay]
    for colour, centre in rings:
        pygame.draw.circle(picture, OUTLINE, centre, 21, 5)
        pygame.draw.circle(picture, colour, centre, 20, 3)
    return as_png(picture)


def _area(loaded: LoadedLevel, attempt: Attempt) -> Box:
    """The whole map, or of a huge one the part round the nearest position."""
    grid, (x, y) = loaded.level.terrain.grid, attempt.progress.nearest
    width, height = max(grid.right - grid.left, 1), max(grid.bottom - grid.top, 1)
    height = min(height, max(math.isqrt(MAX_PIXELS), MAX_PIXELS // width), 32_000)
    width = min(width, MAX_PIXELS // height, 32_000)
    left = max(min(x - width // 2, grid.right - width), grid.left)
    top = max(min(y - height // 2, grid.bottom - height), grid.top)
    return Box.of_size(left, top, width, height)
