"""The opening."""

from pygame import Surface

from game.engine.units import TICK
from game.screens.screen import GameState, Screen
from game.screens.story import PAGE_TICKS, Figure, Page, draw_prompt, draw_story

OPENING = (
    Page(
        "story-evening",
        "All winter, the Great Stove on the hill kept the village warm.",
        (Figure("hero", "sleep", x=60, y=214),),
    ),
    Page(
        "story-cold",
        "Then the Icebox King moved in, and blew it out.",
        (Figure("king", "roar", x=190, y=214),),
        weather="snow",
    ),
    Page(
        "story-village",
        "So one small kettle set off for the hill, to light it again.",
        (Figure("hero", "move", x=40, y=214, pace=1),),
        weather="snow",
    ),
)
STORY_TIME = len(OPENING) * PAGE_TICKS * TICK


class Cutscene(Screen):
    """The story, told in pictures before the first level."""

    def enter(self, previous: GameState | None) -> None:
        self.owner.speaker.play_music("title")

    def command(self, command: str) -> None:
        if command in ("confirm", "back", "pause"):
            self.machine.send("skip")

    def draw(self, canvas: Surface, blend: float) -> None:
        draw_story(canvas, OPENING, self.ticks)
        draw_prompt(canvas, "{confirm} Skip", self.owner.devices.labels())
