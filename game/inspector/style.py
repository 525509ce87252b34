"""The inspector's colours and its small font."""

import json
import unicodedata
from functools import cache, lru_cache

import pygame

from game.paths import assets_folder

Colour = tuple[int, int, int]

GROUND = (0x14, 0x10, 0x1F)
FILL = (0x1F, 0x1D, 0x3A)
FAINT = (0x2C, 0x31, 0x59)
DIM = (0x3D, 0x4C, 0x7E)
QUIET = (0x7B, 0xA3, 0xD0)
TEXT = (0xDF, 0xF3, 0xFA)
ACTIVE = (0xFF, 0xCF, 0x3F)
OPEN = (0x5F, 0xDB, 0xE6)  # a change that could happen now
FLASH = (0xFF, 0xFF, 0xFF)
REFUSED = (0xD4, 0x9A, 0xB5)
ATTACK = (0xFF, 0x2E, 0x63)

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


@cache
def _glyphs() -> dict[str, pygame.Surface]:
    sheet = pygame.image.load(assets_folder() / "inspector-font.png")
    index = json.loads((assets_folder() / "inspector-font.json").read_text("utf-8"))
    return {
        letter: sheet.subsurface(x, y, width, index["height"])
        for letter, (x, y, width) in index["glyphs"].items()
    }


@lru_cache(maxsize=1024)
def _render(text: str, colour: Colour, room: int) -> pygame.Surface:
    font = _glyphs()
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
