"""A screen that is a list of choices with a cursor."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..text import with_keys
from .screen import Owner, Screen

ROW_HEIGHT = 16
WIDTH = 160  # of the list that `Menu.draw` draws
HEADING_GAP = 20
HEADING_SCALE = 2
HINT_MARGIN = 12
CURSOR_GAP = 11
ARROW_WIDTH = 8

HEADING_COLOUR = (0xFF, 0xE9, 0xA8)
CHOSEN_COLOUR = (0xFF, 0xCF, 0x3F)
ENABLED_COLOUR = (0xDF, 0xF3, 0xFA)
DISABLED_COLOUR = (0x56, 0x72, 0xA8)
QUIET_COLOUR = (0xA9, 0xD3, 0xEC)


class Item(NamedTuple):
    """One row of a menu. With nothing to call, it is greyed out."""

    label: str
    choose: Callable[[], object] | None = None
    value: str = ""  # shown on the right, such as a volume
    adjust: Callable[[int], object] | None = None  # left is -1, right is 1

    @property
    def is_enabled(self) -> bool:
        return bool(self.choose or self.adjust)


class _Row(NamedTuple):
    """Where an item was last drawn, for the mouse."""

    area: Rect
    value: Rect


class Menu(Screen[Owner]):
    """A screen of choices, which a subclass lists in `items`.

    Going back sends the machine the event `back`.
    It plays the sounds menu_move, menu_confirm and menu_back, if the game has them.
    """

    shows_pointer = True
    heading = ""
    cursor = 0
    _rows: tuple[_Row, ...] = ()

    def items(self) -> list[Item]:
        raise NotImplementedError

    def sends(self, event: str) -> Callable[[], object]:
        """For an item that sends the machine an event: `Item("Resume", self.sends("back"))`."""
        return partial(self.machine.send, event)

    def enter(self, previous: object) -> None:
        self.cursor = 0
        self._rows = ()

    # Input

    def command(self, command: str) -> None:
        item = self.items()[self.cursor]
        speaker = self.owner.speaker
        if command in ("up", "down"):
            self._move_cursor(1 if command == "down" else -1)
        elif command in ("left", "right") and item.adjust:
            item.adjust(1 if command == "right" else -1)
            speaker.play("menu_move")
        elif command == "confirm" and item.choose:
            speaker.play("menu_confirm")
            item.choose()
        elif command in ("back", "pause") and self.machine.send("back"):
            speaker.play("menu_back")

    def repeat(self, direction: str) -> None:
        is_slider = self.items()[self.cursor].choose is None
        if is_slider or direction in ("up", "down"):  # a held key must not flip an on/off item
            self.command(direction)

    def handle(self, event: pygame.Event) -> bool:
        """The pointer moves the cursor. A click chooses, and a right click goes back."""
        if event.type == pygame.MOUSEMOTION:
            self.point_at(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.command("back")
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self.point_at(event.pos):
                self._click(event.pos)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.repeat("right" if event.y > 0 else "left")
        return False

    def point_at(self, position: tuple[int, int]) -> bool:
        """Move the cursor to the item at a place on the canvas. Returns whether there is one."""
        for index, (row, item) in enumerate(zip(self._rows, self.items(), strict=False)):
            if item.is_enabled and row.area.collidepoint(position):
                self._set_cursor(index)
                return True
        return False

    def _click(self, position: tuple[int, int]) -> None:
        """On a slider, the left half of the value turns it down and the right half up."""
        value = self._rows[self.cursor].value
        if self.items()[self.cursor].choose:
            self.command("confirm")
        elif position[0] >= value.left - ARROW_WIDTH:
            self.command("left" if position[0] < value.centerx else "right")

    def _move_cursor(self, step: int) -> None:
        items = self.items()
        for distance in range(1, len(items) + 1):
            index = (self.cursor + step * distance) % len(items)
            if items[index].is_enabled:
                self._set_cursor(index)
                return

    def _set_cursor(self, index: int) -> None:
        if index != self.cursor:
            self.cursor = index
            self.owner.speaker.play("menu_move")

    # Drawing

    def draw(self, canvas: Surface, blend: float) -> None:
        """The heading, the items and the prompts. Draw what lies behind them first."""
        area = Rect(0, 0, WIDTH, len(self.items()) * ROW_HEIGHT)
        area.center = (canvas.width // 2, canvas.height // 2 + HEADING_GAP)
        above = (area.centerx, area.top - HEADING_GAP)
        self.owner.font.write(canvas, self.heading, HEADING_COLOUR, HEADING_SCALE, center=above)
        self.draw_items(canvas, area, centred=True)
        self.draw_hint(canvas, "{up} {down} Move    {confirm} Choose")

    def draw_items(
        self, canvas: Surface, area: Rect, *, centred: bool = False, row_height: int = ROW_HEIGHT
    ) -> None:
        rows = []
        for index, item in enumerate(self.items()):
            row = Rect(area.left, area.top + index * row_height, area.width, row_height)
            is_chosen = index == self.cursor
            self._draw_label(canvas, item, row, is_chosen, centred and not item.value)
            value = self._draw_value(canvas, item, row, is_chosen)
            rows.append(_Row(row.inflate(2 * ARROW_WIDTH, 0), value))
        self._rows = tuple(rows)

    def draw_cursor(self, canvas: Surface, x: int, y: int) -> None:
        self.owner.font.write(canvas, "▶", CHOSEN_COLOUR, center=(x, y))

    def draw_hint(self, canvas: Surface, hint: str = "{confirm} Choose    {back} Back") -> None:
        text = with_keys(hint, self.owner.devices.labels())
        place = (canvas.width // 2, canvas.height - HINT_MARGIN)
        self.owner.font.write(canvas, text, QUIET_COLOUR, center=place)

    def _draw_label(
        self, canvas: Surface, item: Item, row: Rect, is_chosen: bool, is_centred: bool
    ) -> None:
        if is_chosen:
            colour = CHOSEN_COLOUR
        else:
            colour = ENABLED_COLOUR if item.is_enabled else DISABLED_COLOUR
        place = {"center": row.center} if is_centred else {"midleft": row.midleft}
        label = self.owner.font.write(canvas, item.label, colour, scale=1, **place)
        if is_chosen:
            self.draw_cursor(canvas, label.left - CURSOR_GAP, row.centery)

    def _draw_value(self, canvas: Surface, item: Item, row: Rect, is_chosen: bool) -> Rect:
        write = self.owner.font.write
        if is_chosen and item.adjust and item.value:
            margin = (row.right + ARROW_WIDTH, row.centery)  # where the arrow hangs
            return write(canvas, f"◀ {item.value} ▶", CHOSEN_COLOUR, midright=margin)
        colour = CHOSEN_COLOUR if is_chosen else QUIET_COLOUR
        return write(canvas, item.value, colour, midright=row.midright)
