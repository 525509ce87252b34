"""The question that is asked before progress is erased."""

from pygame import Surface

from game.screens.menu import ROW_HEIGHT, Item, Menu
from game.view.canvas import MIDDLE, MIST
from game.view.text import FONT

PANEL_WIDTH = 280
WARNING = (
    "Every win, tea leaf, medal and ghost will go.",
    "A copy is kept beside your saved data.",
)
WARNING_HEIGHT = 38


class Erasing(Menu):
    """A question whose first answer is the safe one."""

    def items(self) -> list[Item]:
        return [Item("No, keep it", self.sends("back")), Item("Yes, erase it", self._erase)]

    def _erase(self) -> None:
        self.owner.saves.erase_progress()
        self.machine.send("title")

    def draw(self, canvas: Surface, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        height = WARNING_HEIGHT + len(self.items()) * ROW_HEIGHT
        area = self.draw_frame(canvas, "Erase progress?", PANEL_WIDTH, height)
        FONT.write_lines(canvas, WARNING, MIST, midtop=(MIDDLE, area.top))
        self.draw_centred_items(canvas, area.move(0, WARNING_HEIGHT))
        self.draw_hint(canvas)
