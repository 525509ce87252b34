"""The bar along the bottom that lists the keys."""

import pygame

from . import font, style
from .overlay import Overlay

MARGIN = 3
PADDING = 2  # above the first line
HINT_GAP = 4
WINDOW_HEIGHT_PER_LINE = 100  # a short window has room for fewer lines, and drops the last hints


def draw_hints(overlay: Overlay, hints: dict[str, str]) -> int:
    """Returns the height that the bar took."""
    lines = _wrap(hints, overlay.area.width - MARGIN)
    lines = lines[: max(overlay.area.height // WINDOW_HEIGHT_PER_LINE, 1)]
    height = PADDING + len(lines) * font.LINE_HEIGHT
    # A pixel more each way covers what is left over when the scale doesn't divide the surface.
    bar = pygame.Surface((overlay.area.width + 1, height + 1))
    bar.fill(style.BACKGROUND)
    for row, line in enumerate(lines):
        x = MARGIN
        y = PADDING + row * font.LINE_HEIGHT
        for key in line:
            x = font.write(bar, key, x, y, style.TEXT)
            x = font.write(bar, hints[key], x, y, style.QUIET) + HINT_GAP
    overlay.paste(bar, bar.get_rect(top=overlay.area.bottom - height))
    return height


def _wrap(hints: dict[str, str], width: int) -> list[list[str]]:
    lines: list[list[str]] = []
    room = 0
    for key, action in hints.items():
        needed = font.width_of(key) + font.WORD_GAP + font.width_of(action)
        if needed > room:
            lines.append([])
            room = width
        lines[-1].append(key)
        room -= needed + font.WORD_GAP + HINT_GAP
    return lines
