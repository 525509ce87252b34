"""The base of the screens that follow a run: a pause to see how it ended, then facts and a menu."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.text import clock
from game.screens.menu import ROW_HEIGHT, Menu, row_middle
from game.shell.progress import Mark, Record
from game.view.canvas import MIST, SNOW
from game.view.panels import dim
from game.view.scene import Scene
from game.view.sprites import draw_icon
from game.view.text import write

DELAY_TICKS = 55  # long enough, too, that a last jump press chooses nothing
PANEL_WIDTH = 220
FACTS_GAP = 8  # between the facts and the menu
ICON_OFFSET = -6  # from the left of a fact's row
LABEL_OFFSET = 5


class Fact(NamedTuple):
    """One row of a table of results."""

    icon: str
    label: str
    value: str


class Results(Menu):
    """A menu under a table of facts. A subclass lists its `facts` and `items`."""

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
        self.draw_backdrop(canvas, blend)
        if self.ticks >= DELAY_TICKS:
            facts = self.facts()
            facts_height = len(facts) * ROW_HEIGHT + FACTS_GAP
            height = facts_height + len(self.items()) * ROW_HEIGHT
            area = self.draw_frame(canvas, self.heading, PANEL_WIDTH, height)
            draw_facts(canvas, facts, area)
            self.draw_centred_items(canvas, area.move(0, facts_height))
            self.draw_hint(canvas, "{confirm} Choose")

    def draw_backdrop(self, canvas: Surface, blend: float) -> None:
        self.scene().draw_under_menu(canvas, self.owner.style())
        if self.ticks >= DELAY_TICKS:
            dim(canvas)


def time_fact(icon: str, label: str, record: Record) -> Fact:
    if record.mark is not Mark.NONE:
        label = f"{label} ({record.mark})"
    return Fact(icon, label, clock(record.ticks))


def draw_facts(canvas: Surface, facts: list[Fact], area: Rect) -> None:
    for row, fact in enumerate(facts):
        y = row_middle(area, row)
        draw_icon(canvas, fact.icon, area.left + ICON_OFFSET, y)
        write(canvas, fact.label, MIST, midleft=(area.left + LABEL_OFFSET, y))
        write(canvas, fact.value, SNOW, midright=(area.right, y))
