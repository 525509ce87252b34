"""The base of the screens that are a list of choices: the engine's menu, in Kettlehop's frames."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.engine import menus
from game.engine.menus import Item
from game.engine.menus.menu import ROW_HEIGHT
from game.screens.screen import Screen
from game.view.canvas import CREAM, HEIGHT, MIDDLE
from game.view.panels import draw_panel
from game.view.sprites import draw_icon
from game.view.text import write

if TYPE_CHECKING:
    from game.screens.game import Game  # noqa: F401

__all__ = ["ROW_HEIGHT", "Item", "Menu", "row_middle"]

# A panel's margins round its rows.
MARGIN_LEFT = 30
MARGIN_RIGHT = 22
MARGIN_TOP = 42
MARGIN_BOTTOM = 10
HEADING_Y = 22
PANEL_CENTRE = (MIDDLE, HEIGHT // 2 - 6)
SLIDE_TICKS = 6


def row_middle(area: Rect, row: int, row_height: int = ROW_HEIGHT) -> int:
    return area.top + row * row_height + row_height // 2


class Menu(menus.Menu["Game"], Screen):
    """A subclass lists its `items`. Going back sends the machine the event `back`."""

    def way_to(self, index: int) -> str:
        """The direction to press next, to bring the cursor to an item."""
        return "down"

    def draw_backdrop(self, canvas: Surface, blend: float) -> None:
        """That of the screen which the menus have interrupted."""
        self.owner.base_screen.draw_backdrop(canvas, blend)

    def draw_frame(self, canvas: Surface, heading: str, width: int, height: int) -> Rect:
        """A centred panel with a heading. Returns the room inside it."""
        area = Rect(0, 0, width, MARGIN_TOP + height + MARGIN_BOTTOM)
        area.center = PANEL_CENTRE
        area.y += max(SLIDE_TICKS - self.ticks, 0) ** 2 // 4  # it slides up into place
        draw_panel(canvas, area)
        write(canvas, heading, CREAM, 2, center=(MIDDLE, area.top + HEADING_Y))
        inner_width = width - MARGIN_LEFT - MARGIN_RIGHT
        return Rect(area.left + MARGIN_LEFT, area.top + MARGIN_TOP, inner_width, height)

    def draw_centred_items(self, canvas: Surface, area: Rect) -> None:
        self.draw_items(canvas, area.move_to(centerx=MIDDLE), centred=True)

    def draw_cursor(self, canvas: Surface, x: int, y: int) -> None:
        draw_icon(canvas, "cursor", x, y, self.ticks)
