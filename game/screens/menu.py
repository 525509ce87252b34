"""A list of choices with a cursor, and the base of the screens that are one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.screens.screen import Screen
from game.view.canvas import CREAM, GOLD, HEIGHT, MIDDLE, MIST, SLATE, SNOW
from game.view.panels import draw_panel
from game.view.sprites import draw_icon
from game.view.text import with_keys, write

ROW_HEIGHT = 16


def row_middle(area: Rect, row: int) -> int:
    return area.top + row * ROW_HEIGHT + ROW_HEIGHT // 2


class Item(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None  # left is -1, right is 1

    @property
    def is_enabled(self) -> bool:
        return bool(self.choose or self.adjust)


class Menu(Screen):
    """A subclass lists its `items`. Going back sends the machine the event `back`."""

    cursor = 0

    def items(self) -> list[Item]:
        raise NotImplementedError

    def sends(self, event: str) -> Callable[[], object]:
        return partial(self.machine.send, event)

    def command(self, command: str) -> None:
        items, play = self.items(), self.owner.speaker.play
        item = items[self.cursor]
        if command in ("up", "down"):
            enabled = [row for row, each in enumerate(items) if each.is_enabled]
            step = 1 if command == "down" else -1
            self.cursor = enabled[(enabled.index(self.cursor) + step) % len(enabled)]
            play("menu_move")
        elif command in ("left", "right") and item.adjust:
            item.adjust(1 if command == "right" else -1)
            play("menu_move")
        elif command == "confirm" and item.choose:
            play("menu_confirm")
            item.choose()
        elif command in ("back", "pause") and self.machine.send("back"):
            play("menu_back")

    def draw_frame(self, canvas: Surface, heading: str, width: int, height: int) -> Rect:
        """A centred panel with a heading. Returns the room inside it."""
        area = Rect(0, 0, width, height + 52).move_to(center=(MIDDLE, HEIGHT // 2 - 6))
        area.y += max(6 - self.ticks, 0) ** 2 // 4  # it slides up into place
        draw_panel(canvas, area)
        write(canvas, heading, CREAM, 2, center=(MIDDLE, area.top + 22))
        return Rect(area.left + 30, area.top + 42, width - 52, height)

    def draw_items(self, canvas: Surface, area: Rect, *, centred: bool = False) -> None:
        for row, item in enumerate(self.items()):
            y = row_middle(area, row)
            is_chosen = row == self.cursor
            colour = GOLD if is_chosen else SNOW if item.is_enabled else SLATE
            place = {"center": (MIDDLE, y)} if centred else {"midleft": (area.left, y)}
            label = write(canvas, item.label, colour, 1, **place)
            value, right = item.value, area.right
            if is_chosen and item.adjust and value:
                value, right = f"◀ {value} ▶", right + 8  # the arrow hangs in the margin
            write(canvas, value, GOLD if is_chosen else MIST, midright=(right, y))
            if is_chosen:
                draw_icon(canvas, "cursor", label.left - 11, y, self.ticks)

    def draw_hint(self, canvas: Surface, hint: str = "{confirm} Choose    {back} Back") -> None:
        text = with_keys(hint, self.owner.devices.labels())
        write(canvas, text, MIST, center=(MIDDLE, HEIGHT - 12))
