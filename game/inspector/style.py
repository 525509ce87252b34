"""The inspector's colours and its small font."""

import unicodedata
from functools import lru_cache

import pygame

from game.view.canvas import DANGER, GOLD, INK, NIGHT, SNOW, WATER, WHITE, Colour
from game.view.sprites import font_glyphs

GROUND = INK
FILL = (0x1F, 0x1D, 0x3A)
FAINT = NIGHT
DIM = (0x3D, 0x4C, 0x7E)
QUIET = (0x7B, 0xA3, 0xD0)
TEXT = SNOW
ACTIVE = GOLD
OPEN = WATER  # a change that could happen now
FLASH = WHITE
REFUSED = (0xD4, 0x9A, 0xB5)
ATTACK = DANGER

LINE_HEIGHT = 7
TIMES = "\N{MULTIPLICATION SIGN}"


def write(
    canvas: pygame.Surface, text: str, x: int, y: int, colour: Colour, room: int = 480
) -> int:
    """Draw from (x, y), cut short to fit `room`. Returns where the next word would start."""
    picture = _render(text, colour, room)
    canvas.blit(picture, (x, y))
    return x + picture.width + 3


def width_of(text: str, room: int = 480) -> int:
    return _render(text, TEXT, room).width


@lru_cache(maxsize=1024)
def _render(text: str, colour: Colour, room: int) -> pygame.Surface:
    font = font_glyphs("inspector-font")
    letters = unicodedata.normalize("NFD", text.upper())  # so that an accent can be left off
    glyphs = [font.get(each, font["?"]) for each in letters if not unicodedata.combining(each)]
    if _span(glyphs) > room:
        glyphs = [*glyphs[: max(room // 2, 0)], font["…"]]
        while glyphs and _span(glyphs) > room:
            del glyphs[max(len(glyphs) - 2, 0)]
    picture = pygame.Surface((_span(glyphs), font["?"].height), pygame.SRCALPHA)
    x = 0
    for glyph in glyphs:
        picture.blit(glyph, (x, 0))
        x += glyph.width + 1
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _span(glyphs: list[pygame.Surface]) -> int:
    return max(sum(glyph.width + 1 for glyph in glyphs) - 1, 0)
