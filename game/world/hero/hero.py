"""The hero: presses, hearts and blows, on top of the physics in body.py."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.world.controls import NOTHING, Controls
from game.world.entity import Box, Entity
from game.world.events import Cue
from game.world.hero import tuning
from game.world.hero.body import HeroBody
from game.world.hero.graph import build_graph
from game.world.level import Cell, Spawn
from game.world.settings import Facing

if TYPE_CHECKING:
    from game.world.world import World


class Hero(HeroBody):
    kind = "hero"

    @dataclass(frozen=True)
    class Settings(Entity.Settings):
        facing: Facing = Facing.RIGHT

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.facing = self.settings.facing
        self.health, self.lives = tuning.HEARTS, tuning.LIVES
        self.previous_controls = NOTHING
        self.jumps = 0  # for the summary
        self.struck: tuple[Entity, ...] = ()  # what this swing has hit
        self.cooldown = self.invulnerable = self.jump_buffer = 0  # countdowns, in ticks
        # A swing or a shot is never more than a moment away, so these presses wait until used.
        self.attack_buffer = self.shoot_buffer = False
        build_graph(self)
        self.machine.start("idle")

    # A tick

    def read(self, controls: Controls) -> None:
        """Count down, then note this tick's presses."""
        if self.cooldown:
            self.cooldown -= 1
        if self.invulnerable:
            self.invulnerable -= 1
        if self.jump_buffer and self.state != "hurt":  # a press outlasts the knock-back
            self.jump_buffer -= 1
        self.previous_controls, self.controls = self.controls, controls
        if self.has_pressed("jump"):
            self.jump_buffer = tuning.JUMP_BUFFER_TICKS
        self.attack_buffer |= self.has_pressed("attack")
        self.shoot_buffer |= self.has_pressed("shoot")

    def land_blows(self) -> None:
        if box := self.attack_box():
            for target in self.world.entities_in(box):
                if self._can_strike(target) and target.strike(self.facing):
                    self.struck += (target,)

    def meet_dangers(self) -> None:
        if self.has_fallen_out():
            self.machine.send("die")
        elif self.world.grid.touches(Cell.HAZARD, *self.box):
            self.machine.send("hit", -self.facing)

    def _can_strike(self, target: Entity) -> bool:
        """Once a swing, and not through a wall."""
        left, right = sorted((self.x, target.x))
        y = target.y - target.height // 2
        return target not in self.struck and not self.world.has_solid(left, y, right, y + 1)

    # Guards

    def is_vulnerable(self) -> bool:
        return not self.invulnerable and not self.world.no_damage

    def is_on_last_heart(self) -> bool:
        return self.health == 1 and self.is_vulnerable()

    def wants_drop(self) -> bool:
        return self.jump_buffer > 0 and self.controls.down and self.on_ground and self.fits(0, 1)

    def wants_jump(self) -> bool:
        return self._has_jump_press() and self.coyote > 0 and not self.wants_drop()

    def wants_wall_jump(self) -> bool:
        return self._has_jump_press() and not self.on_ground and self.wall_side() != 0

    def wants_double_jump(self) -> bool:
        return self._has_jump_press() and not self.on_ground and self.air_jumps > 0

    def wants_attack(self) -> bool:
        return self.attack_buffer

    def wants_shoot(self) -> bool:
        return self.shoot_buffer and not self.cooldown

    def _has_jump_press(self) -> bool:
        return self.jump_buffer > 0 and self.has_headroom()

    # Other questions

    def is_alive(self) -> bool:
        return self.health > 0

    def is_busy(self) -> bool:
        return True  # it never sleeps

    def has_pressed(self, action: str) -> bool:
        """Whether the action is held on this tick and wasn't on the last."""
        return getattr(self.controls, action) and not getattr(self.previous_controls, action)

    def variant(self) -> str:
        return "low" if self.is_low() else ""

    def attack_box(self) -> Box | None:
        if self.state != "attack" or self.ticks_in_state not in tuning.ATTACK_ACTIVE_TICKS:
            return None
        tip = self.x + self.facing * tuning.ATTACK_REACH
        height = self.height if self.is_low() else tuning.ATTACK_HEIGHT
        return Box(min(self.x, tip), self.y - height, max(self.x, tip), self.y)

    # What states do

    def jump(self, speed: float, lift_ticks: int) -> None:
        self.jump_buffer = 0  # the state that acts on a press uses it up
        self.jumps += 1
        self.launch(speed, lift_ticks)

    def aim(self) -> None:
        """Face the way that is held, or away from a wall that it slides down."""
        self.turn()
        if self.is_airborne() and self.is_pushing_wall():
            self.facing = -self.facing

    # What other entities do to it

    def hurt(self, source: Entity) -> None:
        away = 1 if source.x < self.x else -1
        self.machine.send("hit", -self.facing if source.x == self.x else away)

    def heal(self) -> None:
        if self.is_alive() and self.health < tuning.HEARTS:
            self.health += 1
            self.emit(Cue.HEAL)

    def bounce(self, speed: float, lift_ticks: int = 0) -> bool:
        """Throw it upwards with a fresh double jump. Returns False while it is out of control."""
        return bool(self.machine.send("bounce", (speed, lift_ticks)))

    def stomp(self, enemy: Entity) -> bool:
        """If the hero is coming down on the enemy, strike it and bounce off."""
        was_above = self.previous_y <= enemy.y - enemy.height + tuning.STOMP_DEPTH
        came_down = self.previous_y < self.y or self.vy > 0  # a slow fall skips some ticks
        if not (was_above and came_down and enemy.strike(self.facing)):
            return False
        self.emit(Cue.STOMP)
        self.bounce(tuning.STOMP_SPEED, tuning.STOMP_LIFT_TICKS)
        return True

    def crush(self) -> None:
        self.machine.send("die")

    def restart(self) -> None:
        self.health, self.invulnerable = tuning.HEARTS, tuning.INVULNERABLE_TICKS
        self.jump_buffer, self.attack_buffer, self.shoot_buffer = 0, False, False
