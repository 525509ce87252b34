"""A spring. Pattern: a rule that re-enters its own state, to restart the animation."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.fsm import ANY
from game.world.entity import Entity
from game.world.events import Cue
from game.world.level import Spawn
from game.world.settings import number

if TYPE_CHECKING:
    from game.world.hero.hero import Hero
    from game.world.world import World


class Spring(Entity):
    kind = "spring"
    size = (14, 8)

    @dataclass(frozen=True)
    class Settings(Entity.Settings):
        speed: float = number(660, low=50, high=2000)  # 660 lifts the hero seven tiles

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.machine.add("ready")
        self.machine.add("launching", enter=self.twang)
        self.machine.transition(ANY, "launching", on="launch", reenter=True)
        self.machine.transition("launching", "ready", after=0.3)
        self.machine.start("ready")

    def twang(self) -> None:
        self.emit(Cue.SPRING)

    def touch(self, hero: "Hero") -> None:
        if hero.is_descending() and hero.has_headroom() and hero.bounce(self.settings.speed):
            self.machine.send("launch")
