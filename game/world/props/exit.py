"""The way out. It stays closed while a boss stands."""

from typing import TYPE_CHECKING

from game.engine.simulation import Spawn
from game.world.props.goal import Goal

if TYPE_CHECKING:
    from game.world.world import World


class Exit(Goal):
    kind = "exit"
    symbol = "E"
    size = (20, 32)

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.machine.add("closed", exit=self.unlock)
        self.machine.add("open")
        self.machine.add("reached", enter=self.win)
        self.machine.transition("closed", "open", when=self.is_unguarded)
        self.machine.transition("open", "reached", on="touch")
        self.machine.start("closed" if world.has_guardian() else "open")

    def is_busy(self) -> bool:
        return self.machine.is_in("closed")
