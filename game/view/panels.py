"""Framed boxes: menu panels, speech bubbles and notices."""

from functools import lru_cache

from pygame import Rect, Surface

from game.view.canvas import SNOW, Colour
from game.view.sprites import picture, stretched
from game.view.text import LINE_HEIGHT, width_of, wrap, write


def draw_panel(canvas: Surface, area: Rect) -> None:
    canvas.blit(_frame("ui/panel", area.width, area.height, 8), area)


@lru_cache(maxsize=16)
def bubble(text: str, width: int, colour: Colour = SNOW) -> Surface:
    """Centred lines in a box that is at most about `width` wide."""
    lines = wrap(text, width)
    size = max(map(width_of, lines), default=0) + 13, len(lines) * LINE_HEIGHT + 7
    image = stretched(picture("ui/bubble"), *size, 4).copy()
    for row, line in enumerate(lines):
        write(image, line, colour, midtop=(image.width // 2, 3 + row * LINE_HEIGHT))
    return image


@lru_cache(maxsize=16)
def _frame(name: str, width: int, height: int, edge: int) -> Surface:
    return stretched(picture(name), width, height, edge)
