"""Ways to change scene. `progress` runs from 0 to 1."""

import math

from pygame import Surface

from game.view.canvas import HEIGHT, INK, WIDTH

STRIP, SLANT, BAND = 6, 0.5, 240


def draw_sweep(canvas: Surface, old: Surface, progress: float) -> None:
    """A slanted dark band pushes the old picture off to the right."""
    front = progress * (WIDTH + BAND + HEIGHT * SLANT)
    for y in range(0, HEIGHT, STRIP):
        edge = round(front - y * SLANT)
        left = max(edge, 0)
        canvas.blit(old, (left, y), (left, y, WIDTH, STRIP))
        start = max(edge - BAND, 0)
        canvas.fill(INK, (start, y, max(edge - start, 0), STRIP))


def draw_iris(canvas: Surface, x: int, y: int, progress: float) -> None:
    """Darkness closes in on a point."""
    radius = WIDTH * (1 - progress) ** 2
    for row in range(0, HEIGHT, 2):
        half = round(math.sqrt(max(radius**2 - (row - y) ** 2, 0)))
        canvas.fill(INK, (0, row, max(x - half, 0), 2))
        canvas.fill(INK, (max(x + half, 0), row, WIDTH, 2))
