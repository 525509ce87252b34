"""A door's picture, at whatever size its map gave it."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.simulation import Entity
from game.engine.sprites import Frame, stand_in
from game.engine.surfaces import clear_surface, stretched
from game.view.sprites import SPRITES

ART_WIDTH = 16
ART_HEIGHT = 48
END = 8  # the lintel and the sill
PLAIN_SLATS = 16  # below the lintel. The keyhole comes after them


def door_frame(door: Entity) -> Frame:
    art = SPRITES.frame(door.kind, door.machine, variant=door.variant())
    return _fitted(art or stand_in(ART_WIDTH, ART_HEIGHT), door.box.width, door.height)


@lru_cache(maxsize=64)
def _fitted(art: Frame, width: int, height: int) -> Frame:
    """A wide door is several side by side, and a hatch is a door on its side."""
    whole = clear_surface(ART_WIDTH, ART_HEIGHT)
    art.draw(whole, ART_WIDTH // 2, ART_HEIGHT)
    if width > height:
        image = pygame.transform.rotate(_door(whole, height, width), 90)
    else:
        image = _door(whole, width, height)
    return Frame(image, -width // 2, -height)


def _door(art: Surface, width: int, height: int) -> Surface:
    """Slats are added or taken away at the top, so that there is always one keyhole."""
    column = clear_surface(ART_WIDTH, height)
    lower = art.subsurface(0, END, ART_WIDTH, ART_HEIGHT - END)
    column.blit(lower, lower.get_rect(bottom=height))
    for bottom in range(height - lower.height, END, -PLAIN_SLATS):
        column.blit(art, (0, bottom - PLAIN_SLATS), (0, END, ART_WIDTH, PLAIN_SLATS))
    lintel = (0, 0, ART_WIDTH, min(END, height // 2))
    column.fill((0, 0, 0, 0), lintel)
    column.blit(art, (0, 0), lintel)
    if width < ART_WIDTH:
        return stretched(column, width, height, END)
    count = round(width / ART_WIDTH)
    row = clear_surface(count * ART_WIDTH, height)
    row.fblits([(column, (index * ART_WIDTH, 0)) for index in range(count)])
    return pygame.transform.scale(row, (width, height))
