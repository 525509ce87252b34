"""The close of the story, and the sum of the run."""

from pygame import Rect, Surface

from game.engine.text import with_keys
from game.screens.cutscene import PAGE_TICKS, Page, draw_story
from game.screens.results import draw_facts, tally_facts
from game.screens.screen import GameState, Screen
from game.view.canvas import CREAM, HEIGHT, MIST, WIDTH
from game.view.panels import draw_panel
from game.view.text import write

PAGES = (
    Page("story-cold", "idle", "", "One ember was left. The kettle gave it a little puff."),
    Page("story-warm", "cheer", "embers", "The great stove roared back to life."),
    Page("story-thaw", "cheer", "", "Morning came, and there was tea for everyone."),
)
STORY_TICKS = len(PAGES) * PAGE_TICKS


class Ending(Screen):
    skipped = 0  # ticks

    def enter(self, previous: GameState | None) -> None:
        self.skipped = 0
        self.owner.speaker.play_music("ending")

    def command(self, command: str) -> None:
        if command not in ("confirm", "back", "pause"):
            return
        ticks = self.ticks + self.skipped
        if ticks < STORY_TICKS:
            self.skipped += PAGE_TICKS - ticks % PAGE_TICKS  # turn the page
        else:
            self.machine.send("back")

    def draw(self, canvas: Surface, blend: float) -> None:
        ticks = self.ticks + self.skipped
        run = self.owner.session.run
        draw_story(canvas, PAGES, ticks)
        if ticks >= STORY_TICKS:
            area = Rect(20, 14, 190, 152)
            draw_panel(canvas, area)
            write(canvas, "The End", CREAM, 2, center=(area.centerx, area.top + 22))
            facts = tally_facts(run.earlier.plus(run.world))
            draw_facts(canvas, facts, Rect(area.left + 30, area.top + 40, area.width - 48, 0))
            write(canvas, "Thank you for playing!", CREAM, center=(area.centerx, area.bottom - 18))
        hint = with_keys("{confirm} Next", self.owner.devices.labels())
        write(canvas, hint, MIST, bottomright=(WIDTH - 6, HEIGHT - 4))
