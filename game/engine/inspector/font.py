"""The inspector's font: capitals five pixels tall, so that a whole graph fits beside the game."""

import unicodedata
from functools import cache, lru_cache

import pygame

from .style import TEXT, Colour

HEIGHT = 6  # the last row is for tails, such as a comma's
LINE_HEIGHT = 7
LETTER_GAP = 1
WORD_GAP = 3
SPACE = [".."] * HEIGHT
ANY_WIDTH = 480  # room enough for any text
ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"
TIMES = "\N{MULTIPLICATION SIGN}"  # SHEET has it under the letter x

Glyph = list[str]  # its rows, with # for ink


def write(
    canvas: pygame.Surface, text: str, x: int, y: int, colour: Colour, room: int = ANY_WIDTH
) -> int:
    """Draw from (x, y), cut short to fit `room`. Returns where the next word would start."""
    picture = _render(text, colour, room)
    canvas.blit(picture, (x, y))
    return x + picture.width + WORD_GAP


def width_of(text: str, room: int = ANY_WIDTH) -> int:
    return _render(text, TEXT, room).width


@lru_cache(maxsize=1024)
def _render(text: str, colour: Colour, room: int) -> pygame.Surface:
    glyphs = _spell(text, room)
    picture = pygame.Surface((_span(glyphs), HEIGHT), pygame.SRCALPHA)
    left = 0
    for glyph in glyphs:
        for y, row in enumerate(glyph):
            for x, pixel in enumerate(row):
                if pixel == "#":
                    picture.set_at((left + x, y), colour)
        left += len(glyph[0]) + LETTER_GAP
    return picture


def _spell(text: str, room: int) -> list[Glyph]:
    font = _glyphs()
    letters = unicodedata.normalize("NFD", text.upper())  # so that an accent can be left off
    glyphs = [font.get(each, font["?"]) for each in letters if not unicodedata.combining(each)]
    if _span(glyphs) <= room:
        return glyphs
    glyphs = glyphs[: max(room, 0)]
    while glyphs and _span([*glyphs, font[ELLIPSIS]]) > room:
        glyphs.pop()
    return [*glyphs, font[ELLIPSIS]] if glyphs else []


def _span(glyphs: list[Glyph]) -> int:
    return max(sum(len(glyph[0]) + LETTER_GAP for glyph in glyphs) - LETTER_GAP, 0)


@cache
def _glyphs() -> dict[str, Glyph]:
    font = {" ": SPACE}
    for block in SHEET.strip().split("\n\n"):
        letters, *rows = (line.split() for line in block.splitlines())
        for column, letter in enumerate(letters):
            font[letter] = [row[column] for row in rows]
    font[TIMES] = font.pop("x")
    return font


SHEET = r"""
A      B      C      D      E      F      G      H      I      J      K      L      M
.#.    ##.    .##    ##.    ###    ###    .##    #.#    ###    ..#    #.#    #..    #...#
#.#    #.#    #..    #.#    #..    #..    #..    #.#    .#.    ..#    #.#    #..    ##.##
###    ##.    #..    #.#    ##.    ##.    #.#    ###    .#.    ..#    ##.    #..    #.#.#
#.#    #.#    #..    #.#    #..    #..    #.#    #.#    .#.    #.#    #.#    #..    #...#
#.#    ##.    .##    ##.    ###    #..    .##    #.#    ###    .#.    #.#    ###    #...#
...    ...    ...    ...    ...    ...    ...    ...    ...    ...    ...    ...    .....

N      O      P      Q      R      S      T      U      V      W      X      Y      Z
#..#   .##.   ##.    .##.   ##.    .##    ###    #.#    #.#    #...#  #.#    #.#    ###
##.#   #..#   #.#    #..#   #.#    #..    .#.    #.#    #.#    #...#  #.#    #.#    ..#
#.##   #..#   ##.    #..#   ##.    .#.    .#.    #.#    #.#    #.#.#  .#.    .#.    .#.
#..#   #..#   #..    #.#.   #.#    ..#    .#.    #.#    #.#    #.#.#  #.#    .#.    #..
#..#   .##.   #..    .#.#   #.#    ##.    .#.    ###    .#.    .#.#.  #.#    .#.    ###
....   ....   ...    ....   ...    ...    ...    ...    ...    .....  ...    ...    ...

0      1      2      3      4      5      6      7      8      9      !      "      #
###    .#.    ##.    ##.    #.#    ###    .##    ###    ###    ###    #      #.#    .#.#.
#.#    ##.    ..#    ..#    #.#    #..    #..    ..#    #.#    #.#    #      #.#    #####
#.#    .#.    .#.    .#.    ###    ##.    ###    .#.    ###    ###    #      ...    .#.#.
#.#    .#.    #..    ..#    ..#    ..#    #.#    .#.    #.#    ..#    .      ...    #####
###    ###    ###    ##.    ..#    ##.    ###    .#.    ###    ##.    #      ...    .#.#.
...    ...    ...    ...    ...    ...    ...    ...    ...    ...    .      ...    .....

$      %      &      '      (      *      +      ,      -      .      /      :      ;
.##    #.#    .#..   #      .#     #.#    ...    ..     ...    .      ..#    .      ..
##.    ..#    #.#.   #      #.     .#.    .#.    ..     ...    .      ..#    #      .#
.#.    .#.    .#..   .      #.     #.#    ###    ..     ###    .      .#.    .      ..
.##    #..    #.#.   .      #.     ...    .#.    ..     ...    .      #..    #      .#
##.    #.#    .#.#   .      .#     ...    ...    .#     ...    #      #..    .      #.
...    ...    ....   .      ..     ...    ...    #.     ...    .      ...    .      ..

<      =      ?      @      [      ^      _      `      {      |      ~      x      …
..#    ...    ##.    .##.   ##     .#.    ..     #.     .##    #      ....   ...    .....
.#.    ###    ..#    #.##   #.     #.#    ..     .#     .#.    #      .#.#   #.#    .....
#..    ...    .#.    #.##   #.     ...    ..     ..     #..    #      #.#.   .#.    .....
.#.    ###    ...    #...   #.     ...    ..     ..     .#.    #      ....   #.#    .....
..#    ...    .#.    .##.   ##     ...    ##     ..     .##    #      ....   ...    #.#.#
...    ...    ...    ....   ..     ...    ..     ..     ...    .      ....   ...    .....

→      )      >      ]      }      \
.....  #.     #..    ##     ##.    #..
...#.  .#     .#.    .#     .#.    #..
#####  .#     ..#    .#     ..#    .#.
...#.  .#     .#.    .#     .#.    ..#
.....  #.     #..    ##     ##.    ..#
.....  ..     ...    ..     ...    ...
"""
