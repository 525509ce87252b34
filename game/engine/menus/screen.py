"""The base class of a game's screens."""

from typing import TYPE_CHECKING, ClassVar, TypeVar

import pygame

from ...fsm import State
from ..units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from .app import App

Owner = TypeVar("Owner", bound="App")


class Screen(State[Owner]):
    """A state of the game's machine that also takes input and draws. Override what you need."""

    shows_pointer: ClassVar[bool] = False

    @property
    def ticks(self) -> int:
        """How long the current screen has been showing."""
        return round(self.machine.time_in_state * TICKS_PER_SECOND)

    def handle(self, event: pygame.Event) -> bool:
        """A first look at a raw event. Returning True keeps it from becoming a command."""
        return False

    def command(self, command: str) -> None:
        """A direction, `confirm`, `back`, `pause`, or `lost` if the focus or a gamepad goes.

        Unless you override this, it goes to the machine as an event: `on="pause"`.
        """
        self.machine.send(command)

    def repeat(self, direction: str) -> None:
        """A direction is still held."""

    def speed(self) -> float:
        """Less than 1 is slow motion."""
        return 1

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        """`blend` runs from 0, the tick before the last, to 1, the last."""
        raise NotImplementedError
