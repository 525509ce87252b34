"""The turret fires along the ground at a hero it can see. Pattern: timed transitions."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.physics.body import SUNK_DEPTH
from game.engine.simulation import Facing, Spawn, number
from game.engine.units import TILE
from game.world.entity import Entity
from game.world.events import Cue
from game.world.projectiles import Shard
from game.world.screen_reach import is_surely_on_screen

if TYPE_CHECKING:
    from game.world.hero.hero import Hero
    from game.world.world import World

WIND_UP_TIME = 0.6
FIRE_TIME = 0.4
MUZZLE_HEIGHT = 16  # of a shard's underside: it clears a ducking hero
MUZZLE_REACH = 4
SIGHT_HEIGHT = 2 * TILE
SCORE = 300


class Turret(Entity):
    kind = "turret"
    symbol = "t"
    size = (14, 22)

    @dataclass(frozen=True)
    class Settings(Entity.Settings):
        facing: Facing = Facing.LEFT  # until it sees the hero
        range: float = number(11, low=0, high=1000)  # tiles, but never from off screen
        wait: float = number(0.6, low=0, high=600)  # seconds of watching between shots

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.facing = self.settings.facing
        world.space.lift_onto_floor(self, SUNK_DEPTH)  # or its shots would be too low to duck
        self.machine.add("watch")
        self.machine.add("wind_up", enter=self.take_aim)
        self.machine.add("fire", enter=self.fire)
        self.machine.add("defeated", enter=self.collapse)

        rule = self.machine.transition
        rule(["watch", "wind_up", "fire"], "defeated", on="struck")
        rule("watch", "wind_up", after=self.settings.wait, when=self.sees_hero)
        rule("wind_up", "watch", when=self.is_off_screen)
        rule("wind_up", "fire", after=WIND_UP_TIME)
        rule("fire", "watch", after=FIRE_TIME)
        self.machine.start("watch")

    def is_off_screen(self) -> bool:
        return not is_surely_on_screen(self, self.world.hero)

    def sees_hero(self) -> bool:
        hero = self.world.hero
        if abs(hero.x - self.x) > self.settings.range * TILE or abs(hero.y - self.y) > SIGHT_HEIGHT:
            return False
        if self.is_off_screen() or not hero.is_alive():
            return False
        # Along the line of fire, then up or down to the hero.
        left, right = sorted((self.x, hero.x))
        line = self.y - MUZZLE_HEIGHT - 1
        top, bottom = sorted((line, hero.y - 1))
        return not (
            self.world.space.has_solid(left, line, right + 1, line + 1)
            or self.world.space.has_solid(hero.x, top, hero.x + 1, bottom + 1)
        )

    def take_aim(self) -> None:
        self.face(self.world.hero)
        self.emit(Cue.WIND_UP)

    def fire(self) -> None:
        x = self.x + MUZZLE_REACH * self.facing
        self.world.spawn(Shard, x, self.y - MUZZLE_HEIGHT, self.facing)
        self.emit(Cue.FIRE)

    def collapse(self) -> None:
        self.world.count_defeat(SCORE)
        self.emit(Cue.DEFEAT)

    def strike(self, direction: int) -> bool:
        return bool(self.machine.send("struck"))

    def touch(self, hero: "Hero") -> None:
        if not self.machine.is_in("defeated") and not hero.stomp(self):
            hero.hurt(self)
