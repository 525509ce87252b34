"""Outlined text in the game's bitmap font. `{jump}` and the like become pictures of keys."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.units import TICKS_PER_SECOND
from game.view.canvas import INK, SLATE, SNOW, WHITE, Colour, clear_surface
from game.view.sprites import font_glyphs

LINE_HEIGHT = 14
_KEY = "\x1b"  # stands on both sides of a key's label


def write(
    canvas: Surface, text: str, colour: Colour = SNOW, scale: int = 1, **place: tuple[int, int]
) -> Rect:
    """`place` is one of a `Rect`'s points, such as `center=(240, 135)`."""
    image = render(text, colour, scale)
    return canvas.blit(image, image.get_rect(**place))


def with_keys(text: str, labels: Mapping[str, str]) -> str:
    def key(found: re.Match[str]) -> str:
        label = labels.get(found[1].strip().casefold())
        return found[0] if label is None else key_picture(label)

    return re.sub(r"\{([^{}]*)\}", key, text)


def key_picture(label: str) -> str:
    return _KEY + label.replace(" ", "\N{NO-BREAK SPACE}") + _KEY


def clock(ticks: int, hundredths: bool = True) -> str:
    seconds, rest = divmod(ticks, TICKS_PER_SECOND)
    fraction = f".{rest * 100 // TICKS_PER_SECOND:02}" if hundredths else ""
    return f"{seconds // 60}:{seconds % 60:02}{fraction}"


@lru_cache(maxsize=32)
def wrap(text: str, width: int, most: int = 12) -> tuple[str, ...]:
    """At most `most` lines that fit `width`. A word that is too long by itself is cut up."""
    lines: list[str] = []
    for paragraph in text[: most * width].splitlines():
        lines.append("")
        for word in re.findall(rf"[^ \t]{{1,{width // 6}}}", paragraph):
            longer = f"{lines[-1]} {word}".lstrip(" ")
            if lines[-1] and width_of(longer) > width:
                lines.append(word)
            else:
                lines[-1] = longer
    return (*lines[: most - 1], lines[most - 1] + "…") if len(lines) > most else tuple(lines)


def width_of(text: str) -> int:
    keys = text.count(_KEY) // 2
    return sum(_glyph(letter).width + 1 for letter in text if letter != _KEY) + 6 * keys


@lru_cache(maxsize=256)
def render(text: str, colour: Colour = SNOW, scale: int = 1) -> Surface:
    parts = unicodedata.normalize("NFC", text[:200]).split(_KEY)
    pieces = [_key(part) if i % 2 else _letters(part, colour) for i, part in enumerate(parts)]
    plain = _side_by_side(pieces, gap=0)
    image = clear_surface(plain.width + 1, plain.height + 2)
    shadow = pygame.mask.from_surface(plain).to_surface(setcolor=INK, unsetcolor=(0, 0, 0, 0))
    image.fblits([(shadow, (x, y)) for x in range(3) for y in range(3)])
    image.blit(plain, (1, 1))
    return pygame.transform.scale_by(image, scale)


def _letters(text: str, colour: Colour) -> Surface:
    image = _side_by_side([_glyph(letter) for letter in text], gap=1)
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _key(label: str) -> Surface:
    letters = _letters(label, INK)
    image = clear_surface(letters.width + 6, letters.height)
    pygame.draw.rect(image, SLATE, (0, 1, image.width - 1, 11), border_radius=2)
    pygame.draw.rect(image, SNOW, (0, 1, image.width - 1, 10), border_radius=2)
    image.blit(letters, (3, -1))
    return image


def _side_by_side(pieces: list[Surface], gap: int) -> Surface:
    image = clear_surface(sum(piece.width + gap for piece in pieces), _glyph(" ").height)
    x = 0
    for piece in pieces:
        image.blit(piece, (x, 0))
        x += piece.width + gap
    return image


@lru_cache(maxsize=1024)
def _glyph(letter: str) -> Surface:
    glyphs = font_glyphs("font")
    if letter in glyphs or not letter.isprintable():
        return glyphs.get(letter, glyphs[" "])
    pygame.font.init()
    font = pygame.font.Font(None, 14)
    if not font.size(letter)[0]:  # a lone accent, which pygame refuses to draw
        return glyphs[" "]
    image = clear_surface(font.size(letter)[0], glyphs[" "].height)
    image.blit(font.render(letter, False, WHITE), (0, 10 - font.get_ascent()))
    return image
