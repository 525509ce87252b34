"""Kettlehop's font."""

from game.engine.text import Font
from game.paths import assets_folder

FONT = Font(assets_folder() / "font.png")
write = FONT.write
