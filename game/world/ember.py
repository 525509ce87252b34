"""The ember that the hero carries after a power-up. Whoever fears it hears `ember`."""

from typing import TYPE_CHECKING

from game.engine.units import TICKS_PER_SECOND
from game.world.events import Cue

if TYPE_CHECKING:
    from game.world.world import World

EMBER_TICKS = 10 * TICKS_PER_SECOND


class Ember:
    """A countdown that belongs to the world. While it runs, chasers flee."""

    def __init__(self, world: "World") -> None:
        self.world = world
        self.ticks_left = 0

    def light(self) -> None:
        self.ticks_left = EMBER_TICKS
        self.world.broadcast("ember")

    def burn(self) -> None:
        if self.ticks_left:
            self.ticks_left -= 1
            if not self.ticks_left:
                self.world.hero.emit(Cue.POWER_DOWN)
