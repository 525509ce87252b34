"""What the things that end a level share. Each declares its own states."""

from typing import TYPE_CHECKING

from game.world.entity import Entity
from game.world.events import Cue

if TYPE_CHECKING:
    from game.world.hero.hero import Hero


class Goal(Entity):
    """Something that wins the level. A subclass gives these guards and hooks to its states."""

    is_goal = True

    def is_unguarded(self) -> bool:
        return not self.world.guardians

    def unlock(self) -> None:
        self.emit(Cue.UNLOCK)

    def win(self) -> None:
        self.world.outcome = "won"
        self.emit(Cue.WIN)

    def touch(self, hero: "Hero") -> None:
        self.machine.send("touch")
