"""Framed boxes: menu panels and speech bubbles."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.surfaces import Colour, stretched
from game.view.canvas import SNOW
from game.view.sprites import picture
from game.view.text import FONT

PANEL_EDGE = 8
BUBBLE_EDGE = 4
BUBBLE_PADDING_X = 6
BUBBLE_PADDING_Y = 3
DIMMING = (95, 95, 135)


def dim(canvas: Surface) -> None:
    """Darken what a menu will be drawn over."""
    canvas.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)


def draw_panel(canvas: Surface, area: Rect) -> None:
    canvas.blit(_panel(area.width, area.height), area)


@lru_cache(maxsize=16)
def bubble(lines: tuple[str, ...], colour: Colour = SNOW) -> Surface:
    """Centred lines in a box."""
    width = max(map(FONT.width_of, lines), default=0) + 2 * BUBBLE_PADDING_X + 1
    height = len(lines) * FONT.line_height + 2 * BUBBLE_PADDING_Y + 1
    image = stretched(picture("ui/bubble"), width, height, BUBBLE_EDGE)
    write_in_bubble(image, image.get_rect(), lines, colour)
    return image


def write_in_bubble(
    canvas: Surface, area: Rect, lines: tuple[str, ...], colour: Colour = SNOW
) -> None:
    FONT.write_lines(canvas, lines, colour, midtop=(area.centerx, area.top + BUBBLE_PADDING_Y))


@lru_cache(maxsize=16)
def _panel(width: int, height: int) -> Surface:
    return stretched(picture("ui/panel"), width, height, PANEL_EDGE)
