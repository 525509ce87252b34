"""Kettlehop's pictures and sprite sheets, loaded on first use."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.sprites import Sprites
from game.engine.surfaces import with_alpha
from game.paths import assets_folder

SPRITES = Sprites(assets_folder() / "sprites")
PICTURES_KEPT = 7  # as many as the title shows, which is the most


@lru_cache(maxsize=PICTURES_KEPT)
def picture(name: str) -> Surface:
    return with_alpha(pygame.image.load(assets_folder() / f"{name}.png"))


def draw_icon(canvas: Surface, name: str, x: int, y: int, tick: int = 0) -> None:
    """Centred on (x, y)."""
    SPRITES["icons"][name].at(tick).draw(canvas, x, y)
