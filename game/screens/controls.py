"""Rebinding: a table of actions by their keys and pad button, and the wait for a new one."""

import pygame
from pygame import Surface

from game.engine.input import bindings
from game.engine.input.key_names import key_name
from game.engine.text import key_picture
from game.screens.menu import ROW_HEIGHT, Item, Menu, row_middle
from game.screens.screen import GameState, Screen
from game.view.canvas import GOLD, HEIGHT, MIDDLE, MIST, SLATE
from game.view.panels import bubble, dim
from game.view.text import write

COLUMNS = ("Key", "Other key", "Gamepad")
PAD_COLUMN = 2
PANEL_WIDTH = 330
FIRST_COLUMN_X = 100  # its middle, from the left of the labels
COLUMN_WIDTH = 70
TABLE_HEIGHT = 192  # at most. With many actions the rows close up
REBIND_TIME = 5  # seconds. It gives up by itself, as the player may lack the device it waits for


class ControlsMenu(Menu):
    """A row for each of the game's buttons. Its screen is called `controls`."""

    column = 0
    message = ""
    _column_places: tuple[int, ...] = ()  # as last drawn, for the mouse

    @property
    def actions(self) -> tuple[str, ...]:
        return self.owner.devices.buttons.actions

    @property
    def action(self) -> str:
        return self.actions[self.cursor]

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.message = ""
        self.column = PAD_COLUMN if self.owner.devices.uses_pad else 0

    def items(self) -> list[Item]:
        labels = [action.replace("_", " ").capitalize() for action in self.actions]
        rows = [Item(label, self._rebind, adjust=self._move_column) for label in labels]
        return [*rows, Item("Reset all", self._reset), Item("Back", self.sends("back"))]

    def command(self, command: str) -> None:
        self.message = ""
        super().command(command)

    def repeat(self, direction: str) -> None:
        self.command(direction)

    def point_at(self, position: tuple[int, int]) -> bool:
        is_on_row = super().point_at(position)
        if is_on_row:
            distances = [abs(x - position[0]) for x in self._column_places]
            self.column = distances.index(min(distances))
        return is_on_row

    def bind(self, code: int) -> None:
        """Give the chosen cell a new key or button."""
        settings = self.owner.saves.settings
        is_pad = self.column == PAD_COLUMN
        old = settings.buttons if is_pad else settings.keys
        if code not in (bindings.FREE_PAD_BUTTONS if is_pad else bindings.FREE_KEYS):
            self.message = "The game keeps that one for itself. Choose another."
            return
        other = bindings.action_of(old, code)
        if other not in (None, self.action):
            self.message = f"That was in use, so {other} and {self.action} have swapped."
        if is_pad:
            self.owner.change_settings(buttons=bindings.rebound(old, self.action, 0, code))
        else:
            self.owner.change_settings(keys=bindings.rebound(old, self.action, self.column, code))

    def _rebind(self) -> None:
        if self._names(self.action)[self.column]:
            self.machine.send("rebind")
        else:
            self.message = "This action has no key there."

    def _move_column(self, direction: int) -> None:
        self.column = (self.column + direction) % len(COLUMNS)

    def _reset(self) -> None:
        buttons = self.owner.devices.buttons
        self.owner.change_settings(
            keys=bindings.default_keys(buttons), buttons=bindings.default_pad_buttons(buttons)
        )
        self.message = "All keys and buttons are as they first were."

    def _names(self, action: str) -> list[str]:
        """One for each column. It is empty where an action has fewer keys."""
        devices = self.owner.devices
        keys = [*map(key_name, devices.keys[action]), "", ""]
        return [*keys[:PAD_COLUMN], devices.pad_button_name(devices.pad_buttons[action][0])]

    def draw(self, canvas: Surface, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        rows = len(self.items()) + 1  # with the headings
        height = min(ROW_HEIGHT, TABLE_HEIGHT // rows)
        area = self.draw_frame(canvas, "Controls", PANEL_WIDTH, rows * height)
        self.draw_items(canvas, area.move(0, height), row_height=height)
        first = area.left + FIRST_COLUMN_X
        places = tuple(first + column * COLUMN_WIDTH for column in range(len(COLUMNS)))
        self._column_places = places
        for x, heading in zip(places, COLUMNS, strict=True):
            write(canvas, heading, SLATE, center=(x, row_middle(area, 0, height)))
        for row, action in enumerate(self.actions):
            y = row_middle(area, row + 1, height)
            for column, name in enumerate(self._names(action)):
                if (row, column) == (self.cursor, self.column):
                    write(canvas, f"▶ {key_picture(name)} ◀", GOLD, center=(places[column], y))
                else:
                    write(canvas, name, MIST, center=(places[column], y))
        self.draw_hint(canvas, self.message or "{confirm} Change    {back} Back")


class Rebinding(Screen):
    """Waits for the key or button that goes into the table's chosen cell."""

    shows_pointer = True
    table: ControlsMenu

    def enter(self, previous: GameState | None) -> None:
        assert isinstance(previous, ControlsMenu)
        self.table = previous

    def handle(self, event: pygame.Event) -> bool:
        wants_key = self.table.column != PAD_COLUMN
        if event.type == pygame.KEYDOWN:
            key = getattr(event, "scancode", 0)
            if wants_key and key != pygame.KSCAN_ESCAPE:
                self.table.bind(key)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            if not wants_key and event.button != pygame.CONTROLLER_BUTTON_START:
                self.table.bind(event.button)
        elif event.type != pygame.MOUSEBUTTONDOWN:
            return False
        self.machine.send("back")
        return True

    def draw(self, canvas: Surface, blend: float) -> None:
        self.table.draw(canvas, blend)
        dim(canvas)
        device = "button" if self.table.column == PAD_COLUMN else "key"
        cancel = key_picture(self.owner.devices.labels()["pause"])
        image = bubble((f"Press a {device} for {self.table.action}", f"{cancel} Cancel"), GOLD)
        canvas.blit(image, image.get_rect(center=(MIDDLE, HEIGHT // 2)))
