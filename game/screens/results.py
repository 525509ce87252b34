"""The base of the screens that follow a run: a pause to see how it ended, then facts and a menu."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.text import clock
from game.screens.menu import ROW_HEIGHT, Menu, row_middle
from game.screens.run import Tally
from game.view.canvas import MIST, SNOW
from game.view.scene import Scene
from game.view.sprites import draw_icon
from game.view.text import write

DELAY_TICKS = 55  # long enough, too, that a last jump press chooses nothing


class Fact(NamedTuple):
    icon: str
    label: str
    value: str


class Results(Menu):
    def facts(self) -> list[Fact]:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.owner.session.run.scene.linger()

    def command(self, command: str) -> None:
        if self.ticks >= DELAY_TICKS:
            super().command(command)

    def scene(self) -> Scene:
        return self.owner.session.run.scene

    def draw(self, canvas: Surface, blend: float) -> None:
        run = self.owner.session.run
        run.scene.draw_under_menu(canvas, self.owner.style(), run.earlier.score)
        if self.ticks >= DELAY_TICKS:
            facts = self.facts()
            height = len(facts) * ROW_HEIGHT + 8
            area = self.draw_frame(
                canvas, self.heading, 220, height + len(self.items()) * ROW_HEIGHT
            )
            draw_facts(canvas, facts, area)
            self.draw_centred_items(canvas, area.move(0, height))
            self.draw_hint(canvas, "{confirm} Choose")


def tally_facts(tally: Tally) -> list[Fact]:
    return [
        Fact("star", "Score", f"{tally.score:,}"),
        Fact("clock", "Time", clock(tally.ticks)),
        Fact("coin", "Coins", str(tally.coins)),
        Fact("life", "Jumps", str(tally.jumps)),
        Fact("ember", "Enemies beaten", str(tally.defeats)),
    ]


def draw_facts(canvas: Surface, facts: list[Fact], area: Rect) -> None:
    for row, fact in enumerate(facts):
        y = row_middle(area, row)
        draw_icon(canvas, fact.icon, area.left - 6, y)
        write(canvas, fact.label, MIST, midleft=(area.left + 5, y))
        write(canvas, fact.value, SNOW, midright=(area.right, y))
