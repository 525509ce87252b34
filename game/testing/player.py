"""Drive the whole game, screens and all, with real pygame events and no window."""

from collections import deque
from pathlib import Path
from typing import Self

import pygame

from game.engine.buttons import Controls
from game.engine.stage import CHANGES_SHOWN
from game.fsm import Change
from game.paths import find_level
from game.replay import Replay, read_replay
from game.screens.game import Game
from game.screens.menu import Item, Menu
from game.shell.saves import Saves
from game.tiled import load_level
from game.world.controls import NOTHING
from game.world.world import World

ALIASES = {"enter": "return", "esc": "escape"}
# What an item was called in release 1, for scripts that still say so.
FORMER_LABELS = {"See the thaw": "Light the stove"}


class Player:
    """A scripted player of the whole game, who starts at the title screen or in `level`.

    The game saves only if it is given a `home` folder.
    """

    def __init__(self, level: str | Path | None = None, *, home: str | Path | None = None) -> None:
        saves = Saves(None if home is None else Path(home))
        self.game = Game(saves)
        self._changes: deque[Change] = deque(maxlen=CHANGES_SHOWN)
        self.game.machine.listen(self._changes.append)
        if level is not None:
            path = find_level(str(level))
            self.game.session.start(load_level(path), Replay(path))

    @property
    def world(self) -> World:
        __tracebackhide__ = True
        if not self.game.session.latest:
            raise self._failure("there is no world, as no level has been started")
        return self.game.session.run.world

    def post(self, kind: int, **attributes: object) -> Self:
        """Any pygame event, such as `post(pygame.WINDOWFOCUSLOST)`."""
        self.game.handle(pygame.Event(kind, attributes))
        return self

    def wait(self, ticks: int = 1) -> Self:
        for _ in range(ticks):
            self.game.tick()
        return self

    def down(self, keys: str) -> Self:
        """Keys by their place on a US keyboard, such as `"right space"`. No time passes."""
        for key in keys.split():
            self.post(pygame.KEYDOWN, scancode=_scancode(key))
        return self

    def up(self, keys: str) -> Self:
        for key in keys.split():
            self.post(pygame.KEYUP, scancode=_scancode(key))
        return self

    def press(self, keys: str, ticks: int = 1) -> Self:
        return self.down(keys).wait(ticks).up(keys)

    def choose(self, label: str) -> Self:
        """Move through a menu to an item, and confirm."""
        __tracebackhide__ = True
        return self.point_at(label).press("enter")

    def point_at(self, label: str) -> Self:
        """Press the arrow keys until the cursor is on an item whose label contains `label`."""
        __tracebackhide__ = True
        menu = self.game.screen
        if isinstance(menu, Menu):
            for _ in menu.items():  # no item is more presses away than there are items
                index = _find(label, menu.items(), menu.cursor)
                if index is None:
                    break
                if index == menu.cursor:
                    return self
                self.press(menu.way_to(index))
        raise self._failure(f"cannot point at {label!r}")

    def perform(self, replay: str | Path) -> Self:
        """Play a replay's inputs on the keyboard, until they or the level end."""
        held = NOTHING
        for controls in read_replay(replay).inputs():
            if self.world.outcome != "playing":
                break
            self._type(held, controls)
            held = controls
        self._type(held, NOTHING)
        return self

    def _type(self, held: Controls, wanted: Controls) -> None:
        """Wait out any hit-stop, then change the keys and let one tick pass."""
        while self.game.screen.name == "playing" and self.game.session.run.scene.effects.freeze:
            self.wait()
        for action, codes in self.game.saves.settings.keys.items():
            if (is_down := getattr(wanted, action)) != getattr(held, action):
                self.post(pygame.KEYDOWN if is_down else pygame.KEYUP, scancode=codes[0])
        self.wait()

    def expect(self, screen: str) -> Self:
        __tracebackhide__ = True
        if not self.game.machine.is_in(screen):
            raise self._failure(f"expected the screen '{screen}'")
        return self

    def until(self, screen: str, limit: int = 1200) -> Self:
        __tracebackhide__ = True
        for _ in range(limit):
            if self.game.machine.is_in(screen):
                break
            self.wait()
        return self.expect(screen)

    def screenshot(self) -> pygame.Surface:
        self.game.draw()
        return self.game.canvas.copy()

    def _failure(self, problem: str) -> AssertionError:
        changes = [f"  {change}" for change in self._changes] or ["  none"]
        head = f"{problem}; the screen is '{self.game.screen.name}'. Recent changes:"
        return AssertionError("\n".join([head, *changes]))


def _find(label: str, items: list[Item], cursor: int) -> int | None:
    """The index of the first enabled item with the label, looking from the cursor onwards."""
    for step in range(len(items)):
        index = (cursor + step) % len(items)
        item = items[index]
        if item.is_enabled and (label in item.label or label in FORMER_LABELS.get(item.label, "")):
            return index
    return None


def _scancode(key: str) -> int:
    code = getattr(pygame, f"KSCAN_{ALIASES.get(key.lower(), key).upper()}", None)
    if not isinstance(code, int):
        raise ValueError(f"there is no key {key!r}. Use the end of a pygame.KSCAN_ name.")
    return code
