"""How the game looks: its title, its pictures, and what each cue does on screen."""

from pathlib import Path

from pygame import Surface

from engine.effects import Feedback
from engine.particles import Burst
from engine.sprites import Sprites
from engine.text import Font
from hero import Hero

TITLE = "Acorn Quest"
SIZE = (480, 270)  # the window scales this up
DIM = (120, 120, 160)  # multiplies the picture behind a menu

ASSETS = Path(__file__).parent / "assets"
SPRITES = Sprites(ASSETS / "sprites")
FONT = Font(ASSETS / "font.png")

# In the HUD: where each icon's feet stand, and where its number begins.
LIVES_ICON = (16, 25)
LIVES_TEXT = (28, 16)
GEMS_ICON = (54, 22)
GEMS_TEXT = (63, 16)
KEY_ICON = (92, 22)

# A burst is named after a row of assets/sprites/effects.png.
DUST = Burst("dust", amount=2, y=-2, scatter=0.8)
PUFF = Burst("puff", y=-8)
SPARKS = Burst("spark", amount=4, y=-8, velocity_y=-0.6, scatter=1.2)

# A cue also plays the sound of its name in assets/sounds/, which needs no entry here.
FEEDBACK = {
    "jump": Feedback((DUST,), stretch=0.25),
    "land": Feedback((DUST,), stretch=-0.3),
    "coin": Feedback((SPARKS,)),
    "defeat": Feedback((PUFF, SPARKS), freeze=4, shake=2, flash=True),
    "die": Feedback((PUFF,), freeze=6, shake=4, flash=True),
    "win": Feedback((SPARKS, SPARKS)),
}


def draw_hud(canvas: Surface, hero: Hero) -> None:
    SPRITES.icon("hero").draw(canvas, *LIVES_ICON)
    FONT.write(canvas, str(hero.lives), midleft=LIVES_TEXT)
    SPRITES.icon("gem").draw(canvas, *GEMS_ICON)
    FONT.write(canvas, str(hero.gems), midleft=GEMS_TEXT)
    if hero.keys:
        SPRITES.icon("key").draw(canvas, *KEY_ICON)
