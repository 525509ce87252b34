"""What every screen is: a state of the UI machine that also takes input and draws."""

from typing import TYPE_CHECKING

import pygame

from game.engine.units import TICKS_PER_SECOND
from game.fsm import State

if TYPE_CHECKING:
    from game.screens.game import Game  # noqa: F401

GameState = State["Game"]


class Screen(GameState):
    @property
    def ticks(self) -> int:
        return round(self.machine.time_in_state * TICKS_PER_SECOND)

    def handle(self, event: pygame.Event) -> bool:
        """A first look at a raw event. Returning True keeps it from becoming a command."""
        return False

    def command(self, command: str) -> None:
        """A direction, `confirm`, `back`, `pause`, or `lost` if the focus or a gamepad goes."""

    def repeat(self, direction: str) -> None:
        """A direction is still held."""
        self.command(direction)

    def speed(self) -> float:
        return 1

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        raise NotImplementedError
