"""The opening, and the telling of a story in pictures, which the ending shares."""

from typing import NamedTuple

from pygame import Surface

from game.engine.text import with_keys
from game.engine.units import TICK
from game.screens.screen import GameState, Screen
from game.view.ambience import draw_weather
from game.view.canvas import CREAM, HEIGHT, MIDDLE, MIST, WIDTH, new_canvas
from game.view.sprites import SPRITES, picture
from game.view.text import FONT, write

PAGE_TICKS = 210
FADE_TICKS = 30
HERO_PLACE = (150, 214)
FIRE_PLACE = (320, 186)


class Page(NamedTuple):
    picture: str
    pose: str
    weather: str
    caption: str
    pace: float = 0  # pixels that the hero runs a tick


OPENING = (
    Page("story-warm", "sleep", "", "All winter, one great stove kept the village warm."),
    Page("story-cold", "shiver", "snow", "Then the frost crept in, and put it out."),
    Page("story-village", "move", "snow", "So one small kettle set off to light it again.", 1),
)
STORY_TIME = len(OPENING) * PAGE_TICKS * TICK


class Cutscene(Screen):
    def enter(self, previous: GameState | None) -> None:
        self.owner.speaker.play_music("title")

    def command(self, command: str) -> None:
        if command in ("confirm", "back", "pause"):
            self.machine.send("skip")

    def draw(self, canvas: Surface, blend: float) -> None:
        draw_story(canvas, OPENING, self.ticks)
        hint = with_keys("{confirm} Skip", self.owner.devices.labels())
        write(canvas, hint, MIST, bottomright=(WIDTH - 6, HEIGHT - 4))


def draw_story(canvas: Surface, pages: tuple[Page, ...], ticks: int) -> None:
    """Each page fades in over the one before, and the last one stays."""
    index = min(ticks // PAGE_TICKS, len(pages) - 1)
    page = pages[index]
    age = ticks - index * PAGE_TICKS
    _draw_page(canvas, page, age)
    if index and age < FADE_TICKS:
        before = new_canvas()
        _draw_page(before, pages[index - 1], age + PAGE_TICKS)
        before.set_alpha(255 - 255 * age // FADE_TICKS)
        canvas.blit(before)
    left = MIDDLE - FONT.width_of(page.caption) // 2
    write(canvas, page.caption[:age], CREAM, midleft=(left, HEIGHT - 24))


def _draw_page(canvas: Surface, page: Page, age: int) -> None:
    canvas.blit(picture(f"ui/{page.picture}"))
    if page.picture == "story-warm":
        SPRITES["fire"]["burning"].at(age).draw(canvas, *FIRE_PLACE)
    x, y = HERO_PLACE
    SPRITES["hero"][page.pose].at(age).draw(canvas, x + round((age - 110) * page.pace), y)
    draw_weather(canvas, page.weather, 0, 0, age * TICK)
