"""Left alone, the title plays a replay of each level in turn."""

from collections.abc import Iterator
from functools import partial

from pygame import Surface

from game.engine.buttons import Controls
from game.engine.text import with_keys
from game.paths import campaign_levels, shipped_replay
from game.replay import read_replay
from game.screens.run import Run
from game.screens.screen import GameState, Screen
from game.tiled import load_level
from game.view.canvas import CREAM, HEIGHT, MIDDLE
from game.view.sprites import picture
from game.view.text import write

DEMO_TIME = 25  # seconds
LOGO_TOP = (MIDDLE, 4)
PROMPT_CENTRE = (MIDDLE, HEIGHT - 12)


class Demo(Screen):
    """A stored win, played under the logo."""

    shown = 0
    run: Run
    inputs: Iterator[Controls]

    def enter(self, previous: GameState | None) -> None:
        levels = campaign_levels()[:-1]  # the last would give the ending away
        replay = read_replay(shipped_replay(levels[self.shown % len(levels)]))
        self.run = Run(load_level(replay.level), replay)
        self.inputs = replay.inputs()
        self.shown += 1

    def update(self, dt: float) -> None:
        self.run.tick(partial(next, self.inputs, None))

    def exit(self, following: GameState | None) -> None:
        del self.run

    def command(self, command: str) -> None:
        if command == "confirm":
            self.owner.campaign.carry_on()
        elif command != "lost":
            self.machine.send("back")

    def draw(self, canvas: Surface, blend: float) -> None:
        style = self.owner.style()
        logo = picture("ui/logo")
        self.run.scene.draw_world(canvas, blend, style)
        canvas.blit(logo, logo.get_rect(midtop=LOGO_TOP))
        prompt = with_keys("{confirm} Play", style.labels)
        write(canvas, prompt, CREAM, center=PROMPT_CENTRE)
