"""The base of the screens that follow a run: a pause to see how it ended, then facts and a menu."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.screens.menu import ROW_HEIGHT, Menu, row_middle
from game.screens.run import Tally
from game.screens.screen import GameState
from game.view.canvas import MIST, SNOW
from game.view.sprites import draw_icon
from game.view.text import clock, write

DELAY_TICKS = 55  # long enough, too, that a last jump press chooses nothing


class Fact(NamedTuple):
    icon: str
    label: str
    value: str


class Results(Menu):
    heading: str

    def enter(self, previous: GameState | None) -> None:
        self.cursor = 0

    def facts(self) -> list[Fact]:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.owner.run.scene.linger()

    def command(self, command: str) -> None:
        if self.ticks >= DELAY_TICKS:
            super().command(command)

    def draw(self, canvas: Surface, blend: float) -> None:
        run = self.owner.run
        run.scene.draw(canvas, self.owner.style(), 1, run.earlier.score)
        if self.ticks >= DELAY_TICKS:
            facts = self.facts()
            height = len(facts) * ROW_HEIGHT + 8
            area = self.draw_frame(
                canvas, self.heading, 220, height + len(self.items()) * ROW_HEIGHT
            )
            draw_facts(canvas, facts, area)
            self.draw_items(canvas, area.move(0, height), centred=True)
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
