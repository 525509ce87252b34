"""Helpers that many tests share."""

import os
import re
import shutil
from pathlib import Path

import pygame
import pytest

from game.testing.sketch import sketch_level
from game.testing.sketch_map import map_text
from game.world.materials import MATERIALS

ROOT = Path(__file__).resolve().parent.parent

# Seeded damage tests multiply their number of cases by this.
FUZZ_SCALE = int(os.environ.get("KETTLEHOP_FUZZ_SCALE", "1"))


def needs(*programs):
    """Skip the calling test if a program is missing, except in CI, where that is a failure."""
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")


def write_map(path, sketch, **settings):
    """Save a `Stage` sketch as a Tiled map, and return its path."""
    path.write_text(map_text(sketch_level(sketch, {}, settings)))
    return path


def cells_of(level):
    """A number for each cell: 0 if it is empty, or else its material's place in the table."""
    terrain = level.terrain
    cells = [0] * (terrain.grid.columns * terrain.grid.rows)
    for material, region in terrain.regions.items():
        for index, cell in enumerate(region.cells):
            if cell:
                cells[index] = MATERIALS.index(material) + 1
    return cells


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


ODD_TEXT = [b"", b"-1", b"1e999", b"NaN", b"9" * 5000, b"[" * 2000, b"null", b"true", b'"', b"{}"]
ODD_TEXT += [
    b"[]",
    b"\x00",
    b"\xff",
    b"#",
    b":",
    b"\n",
    b" ",
    b"1.5",
    "\u00b2\u2028\u0663".encode(),
]


def damaged(content, dice):
    """Cut short, or with some words replaced by odd ones or by others from the same text."""
    if dice.random() < 0.15:
        return content[: dice.randrange(len(content))]
    words = re.split(rb"(\W)", content)
    for _ in range(dice.randint(1, 3)):
        index = dice.choice([index for index, word in enumerate(words) if word.strip()])
        words[index] = dice.choice(dice.choice([ODD_TEXT, words]))
    return b"".join(words)
