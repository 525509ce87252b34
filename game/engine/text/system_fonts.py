"""Drawing what a bitmap font lacks, in a font that the computer has."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

import pygame
import pygame.freetype
from pygame import Surface

from ..surfaces import clear_surface

POINT_SIZE = 11
# Tried first, as they are plain and cover much. Then every other font is.
FAVOURITES = (
    *("dejavusans", "notosans", "notosanscjkjp", "droidsansfallback"),  # Linux
    *("tahoma", "msgothic", "malgungothic", "microsoftyahei"),  # Windows
    *("arialunicode", "hiraginosans", "applesdgothicneo"),  # macOS
)
SCRIPTS = {"HEBREW": "Hebr", "ARABIC": "Arab", "THAI": "Thai", "DEVANAGARI": "Deva"}


@lru_cache(maxsize=4096)
def font_with(letter: str) -> str | None:
    """The file of a font that has the letter."""
    for path in _font_files():
        face = _face(path)
        if face and face.get_metrics(letter)[0]:
            return path
    return None


def is_right_to_left(text: str) -> bool:
    """By its first letter that has a direction."""
    directions = (unicodedata.bidirectional(letter) for letter in text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def draw_letters(text: str, path: str | None, height: int, baseline: int) -> Surface:
    """White letters of one script, joined and ordered as it requires. With no font, boxes."""
    font = _font(path)
    script = unicodedata.name(text[0], "").partition(" ")[0]
    font.set_script(SCRIPTS.get(script, "Zyyy"))  # that is, any other
    font.set_direction(pygame.DIRECTION_RTL if is_right_to_left(text) else pygame.DIRECTION_LTR)
    width = font.size(text)[0]
    image = clear_surface(width, height)
    if width:  # pygame refuses to draw a lone accent
        image.blit(font.render(text, False, "white"), (0, baseline - font.get_ascent()))
    return image


def _font_files() -> Iterator[str]:
    yield from _installed_fonts()
    yield pygame.font.get_default_font()


@cache
def _installed_fonts() -> list[str]:
    pygame.font.init()
    names = dict.fromkeys([*FAVOURITES, *sorted(pygame.font.get_fonts())])
    return [path for path in map(pygame.font.match_font, names) if path]


@cache
def _face(path: str) -> pygame.freetype.Font | None:
    """Only `freetype` can tell whether a font has a letter, and only `font` can join letters."""
    pygame.freetype.init()
    with suppress(OSError, pygame.error):
        face = pygame.freetype.Font(path, POINT_SIZE)
        if face.scalable:
            return face
    return None


@cache
def _font(path: str | None) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(path or pygame.font.get_default_font())
    font.point_size = POINT_SIZE
    return font
