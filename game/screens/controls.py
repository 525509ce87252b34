"""Rebinding: a table of actions by two keys and a button, and the wait for a new one."""

import pygame
from pygame import Surface

from game.screens.menu import ROW_HEIGHT, Item, Menu, row_middle
from game.screens.screen import GameState, Screen
from game.shell import bindings
from game.view.canvas import GOLD, HEIGHT, MIDDLE, MIST, SLATE
from game.view.panels import bubble
from game.view.text import key_picture, write
from game.world.controls import ACTIONS

COLUMNS = ("Key", "Other key", "Gamepad")
PAD_COLUMN = 2
COLUMN_WIDTH = 70
REBIND_TIME = 5  # seconds; it gives up by itself, as the player may lack the device it waits for


class Controls(Menu):
    column = 0
    message = ""

    def enter(self, previous: GameState | None) -> None:
        if not isinstance(previous, Rebinding):
            self.cursor, self.message = 0, ""
            self.column = PAD_COLUMN if self.owner.devices.uses_pad else 0

    def items(self) -> list[Item]:
        rows = [Item(name.title(), self.sends("rebind"), "", self._move_column) for name in ACTIONS]
        return [*rows, Item("Reset all", self._reset), Item("Back", self.sends("back"))]

    def command(self, command: str) -> None:
        self.message = ""
        super().command(command)

    def _move_column(self, direction: int) -> None:
        self.column = (self.column + direction) % len(COLUMNS)

    def _reset(self) -> None:
        self.owner.change_settings(keys=bindings.KEYS, buttons=bindings.BUTTONS)
        self.message = "All keys and buttons are as they first were."

    def bind(self, code: int) -> None:
        """Give the chosen cell a new key or button."""
        is_pad, action = self.column == PAD_COLUMN, ACTIONS[self.cursor]
        setting, slot = ("buttons", 0) if is_pad else ("keys", self.column)
        if code not in (bindings.FREE_BUTTONS if is_pad else bindings.FREE_KEYS):
            self.message = "The game keeps that one for itself. Choose another."
            return
        old = getattr(self.owner.saves.settings, setting)
        if (other := bindings.action_of(old, code)) not in (None, action):
            self.message = f"That was in use, so {other} and {action} have swapped."
        self.owner.change_settings(**{setting: bindings.rebound(old, action, slot, code)})

    def draw(self, canvas: Surface, blend: float) -> None:
        self.owner.draw_backdrop(blend)
        area = self.draw_frame(canvas, "Controls", 330, (len(self.items()) + 1) * ROW_HEIGHT)
        self.draw_items(canvas, area.move(0, ROW_HEIGHT))
        settings = self.owner.saves.settings
        places = [area.left + 100 + column * COLUMN_WIDTH for column in range(len(COLUMNS))]
        for x, heading in zip(places, COLUMNS, strict=True):
            write(canvas, heading, SLATE, center=(x, row_middle(area, 0)))
        for row, action in enumerate(ACTIONS):
            names = map(bindings.key_name, settings.keys[action])
            names_and_button = [*names, bindings.button_name(settings.buttons[action][0])]
            y = row_middle(area, row + 1)
            for column, name in enumerate(names_and_button):
                is_chosen = (row, column) == (self.cursor, self.column)
                text = f"▶ {key_picture(name)} ◀" if is_chosen else name
                write(canvas, text, GOLD if is_chosen else MIST, center=(places[column], y))
        self.draw_hint(canvas, self.message or "{confirm} Change    {back} Back")


class Rebinding(Screen):
    table: Controls

    def enter(self, previous: GameState | None) -> None:
        assert isinstance(previous, Controls)
        self.table = previous

    def handle(self, event: pygame.Event) -> bool:
        if event.type not in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
            return False
        is_key = event.type == pygame.KEYDOWN
        code = getattr(event, "scancode", 0) if is_key else event.button
        cancels = code == (pygame.KSCAN_ESCAPE if is_key else pygame.CONTROLLER_BUTTON_START)
        wants_key = self.table.column != PAD_COLUMN
        if is_key == wants_key and not cancels:
            self.table.bind(code)
        self.machine.send("back")
        return True

    def draw(self, canvas: Surface, blend: float) -> None:
        self.table.draw(canvas, blend)
        device = "button" if self.table.column == PAD_COLUMN else "key"
        cancel = key_picture(self.owner.devices.labels()["pause"])
        text = f"Press a {device} for {ACTIONS[self.table.cursor]}\n{cancel} Cancel"
        image = bubble(text, 200, GOLD)
        canvas.blit(image, image.get_rect(center=(MIDDLE, HEIGHT // 2)))
