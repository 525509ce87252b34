"""A bitmap font, and text that holds pictures of keys."""

import json
import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Rect, Surface

from ..surfaces import DARK, Colour, clear_surface, with_alpha
from ..units import TICKS_PER_SECOND
from .system_fonts import draw_letters, font_with, is_right_to_left

LIGHT = (0xDF, 0xF3, 0xFA)
KEY_SHADOW = (0x56, 0x72, 0xA8)

LINE_GAP = 2
OUTLINE = 1
DESCENT = 2  # rows of a glyph that lie below the baseline, for other fonts to line up with
KEY_PADDING = 3
LONGEST_LINE = 200  # letters; more would not fit on any screen
KEY_MARK = "\x1b"  # stands on both sides of a key's label
_OWN = "own"  # in the place of a font's file: the bitmap font itself


class Font:
    """Draws outlined text from a PNG file of white letters.

    The JSON file beside it is {"height": 12, "glyphs": {"A": [x, y, width], ...}}.
    A letter that it lacks comes from one of the computer's fonts.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        # The same text is drawn on frame after frame, so keep the latest results.
        self.render = lru_cache(maxsize=256)(self._render)
        self.wrap = lru_cache(maxsize=32)(self._wrap)
        self._letters = lru_cache(maxsize=256)(self._draw_letters)

    @cached_property
    def glyphs(self) -> dict[str, Surface]:
        index = json.loads(self._path.with_suffix(".json").read_bytes())
        image = with_alpha(pygame.image.load(self._path))
        return {
            letter: image.subsurface(x, y, width, index["height"])
            for letter, (x, y, width) in index["glyphs"].items()
        }

    @property
    def height(self) -> int:
        return self.glyphs[" "].height

    @property
    def line_height(self) -> int:
        return self.height + LINE_GAP

    def write(
        self,
        canvas: Surface,
        text: str,
        colour: Colour = LIGHT,
        scale: int = 1,
        **place: tuple[int, int],
    ) -> Rect:
        """One line. `place` is one of a `Rect`'s points, such as `center=(240, 135)`."""
        image = self.render(text, colour, scale)
        return canvas.blit(image, image.get_rect(**place))

    def write_lines(
        self, canvas: Surface, lines: tuple[str, ...], colour: Colour, midtop: tuple[int, int]
    ) -> None:
        x, top = midtop
        for row, line in enumerate(lines):
            self.write(canvas, line, colour, midtop=(x, top + row * self.line_height))

    def width_of(self, text: str) -> int:
        parts = _parts(text)
        keys = len(parts) // 2
        return sum(map(self._plain_width, parts)) + 2 * KEY_PADDING * keys

    def undrawable(self, text: str) -> str:
        """The letters that neither this font nor any on this computer has, once each."""
        letters = dict.fromkeys(unicodedata.normalize("NFC", text))
        return "".join(letter for letter in letters if self._source(letter) is None)

    def _wrap(self, text: str, width: int, most_lines: int = 12) -> tuple[str, ...]:
        """Lines that fit `width`. If there are too many, the last ends in an ellipsis."""
        lines: list[str] = []
        for paragraph in text[: most_lines * width].splitlines():
            lines.append("")
            for word in re.findall(r"[^ \t]+", paragraph):
                self._add_word(lines, word, width)
        if len(lines) > most_lines:
            return (*lines[: most_lines - 1], lines[most_lines - 1] + "…")
        return tuple(lines)

    def _add_word(self, lines: list[str], word: str, width: int) -> None:
        longer = f"{lines[-1]} {word}".lstrip(" ")
        if self._fits(longer, width):
            lines[-1] = longer
        elif self._fits(word, width):
            lines.append(word)
        else:  # break it anywhere but in a key, as Japanese and Thai have no spaces
            if lines[-1]:
                lines[-1] += " "
            for letter in re.findall(f"{KEY_MARK}.*?{KEY_MARK}|.", word):
                if lines[-1] and not self._fits(lines[-1] + letter, width):
                    lines.append("")
                lines[-1] += letter

    def _plain_width(self, text: str) -> int:
        if all(letter in self.glyphs for letter in text):
            return sum(self.glyphs[letter].width + 1 for letter in text)
        return self._letters(text).width

    def _fits(self, text: str, width: int) -> bool:
        return len(text) <= LONGEST_LINE and self.width_of(text) <= width

    def _render(self, text: str, colour: Colour = LIGHT, scale: int = 1) -> Surface:
        pieces = [
            self._key(part) if index % 2 else _tinted(self._letters(part), colour)
            for index, part in enumerate(_parts(text))
        ]
        if is_right_to_left(text):
            pieces.reverse()
        plain = self._side_by_side(pieces, gap=0)
        shadow = pygame.mask.from_surface(plain).to_surface(setcolor=DARK, unsetcolor=(0, 0, 0, 0))
        # The gap after the last letter already leaves room for the outline on the right.
        image = clear_surface(plain.width + OUTLINE, plain.height + 2 * OUTLINE)
        offsets = range(2 * OUTLINE + 1)
        image.fblits([(shadow, (x, y)) for x in offsets for y in offsets])
        image.blit(plain, (OUTLINE, OUTLINE))
        return pygame.transform.scale_by(image, scale)

    def _key(self, label: str) -> Surface:
        letters = _tinted(self._letters(label), DARK)
        image = clear_surface(letters.width + 2 * KEY_PADDING, self.height)
        cap = Rect(0, 1, image.width - 1, self.height - 2)
        pygame.draw.rect(image, KEY_SHADOW, cap.move(0, 1), border_radius=2)
        pygame.draw.rect(image, LIGHT, cap, border_radius=2)
        image.blit(letters, (KEY_PADDING, -1))
        return image

    def _draw_letters(self, text: str) -> Surface:
        """In white."""
        if all(letter in self.glyphs for letter in text):
            return self._side_by_side([self.glyphs[letter] for letter in text], gap=1)
        words = [self._draw_word(word) for word in re.findall(r" +|[^ ]+", text)]
        return self._side_by_side(words[::-1] if is_right_to_left(text) else words, gap=0)

    def _draw_word(self, word: str) -> Surface:
        pieces = []
        for source, letters in groupby(word, self._source):
            if source == _OWN:
                glyphs = [self.glyphs.get(letter, self.glyphs[" "]) for letter in letters]
                pieces.append(self._side_by_side(glyphs, gap=1))
            else:
                baseline = self.height - DESCENT
                pieces.append(draw_letters("".join(letters), source, self.height, baseline))
        return self._side_by_side(pieces[::-1] if is_right_to_left(word) else pieces, gap=0)

    def _source(self, letter: str) -> str | None:
        if letter in self.glyphs or not letter.isprintable():
            return _OWN
        return font_with(letter)

    def _side_by_side(self, pieces: list[Surface], gap: int) -> Surface:
        image = clear_surface(sum(piece.width + gap for piece in pieces), self.height)
        x = 0
        for piece in pieces:
            image.blit(piece, (x, 0))
            x += piece.width + gap
        return image


def with_keys(text: str, labels: Mapping[str, str]) -> str:
    """Turn `{jump}` and the like into pictures of the keys that `labels` names."""

    def key(found: re.Match[str]) -> str:
        label = labels.get(found[1].strip().casefold())
        return found[0] if label is None else key_picture(label)

    return re.sub(r"\{([^{}]*)\}", key, text)


def key_picture(label: str) -> str:
    return KEY_MARK + label.replace(" ", "\N{NO-BREAK SPACE}") + KEY_MARK


def clock(ticks: int, hundredths: bool = True) -> str:
    """A time such as 1:01.50."""
    seconds, rest = divmod(ticks, TICKS_PER_SECOND)
    minutes, seconds = divmod(seconds, 60)
    fraction = f".{rest * 100 // TICKS_PER_SECOND:02}" if hundredths else ""
    return f"{minutes}:{seconds:02}{fraction}"


def _parts(text: str) -> list[str]:
    """Plain text and keys' labels, in turn."""
    return unicodedata.normalize("NFC", text[:LONGEST_LINE]).split(KEY_MARK)


def _tinted(white: Surface, colour: Colour) -> Surface:
    image = white.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image
