"""What every one of Kettlehop's screens is."""

from typing import TYPE_CHECKING

import pygame

from game.engine import menus
from game.fsm import State
from game.view.scene import Scene

if TYPE_CHECKING:
    from game.screens.game import Game  # noqa: F401

GameState = State["Game"]


class Screen(menus.Screen["Game"]):
    """A state of the UI machine that also takes input and draws."""

    def handle(self, event: pygame.Event) -> bool:
        """A click confirms."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.command("confirm")
        return False

    def scene(self) -> Scene | None:
        """The level that it shows, for the inspector."""
        return None

    def draw_backdrop(self, canvas: pygame.Surface, blend: float) -> None:
        """What shows behind a menu that interrupts this screen."""
        self.draw(canvas, blend)
