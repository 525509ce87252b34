"""The hero's body: physics, countdowns, and the questions and actions that its states share."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.world.body import GRAVITY, Body, approach
from game.world.controls import NOTHING, Controls
from game.world.entity import Box, Entity
from game.world.events import Cue
from game.world.hero import tuning
from game.world.hero.graph import build_graph
from game.world.level import Cell, Spawn
from game.world.settings import Facing
from game.world.units import TICK

if TYPE_CHECKING:
    from game.world.world import World


class Hero(Body):
    kind = "hero"
    size = (tuning.WIDTH, tuning.HEIGHT)

    @dataclass(frozen=True)
    class Settings(Entity.Settings):
        facing: Facing = Facing.RIGHT

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.facing = self.settings.facing
        self.health, self.lives = tuning.HEARTS, tuning.LIVES
        self.controls = self.previous_controls = NOTHING
        self.previous_y = self.y
        self.on_ground = False
        self.air_jumps = 1
        self.jumps = 0  # for the summary
        self.floor_speed = (0.0, 0.0)  # of the platform that it last stood on
        self.drift = 0.0  # the part of that speed that a jump took along
        self.struck: tuple[Entity, ...] = ()  # what this swing has hit
        # Countdowns, in ticks.
        self.coyote = self.lift = self.cooldown = self.invulnerable = 0
        self.jump_buffer = self.attack_buffer = self.shoot_buffer = 0
        build_graph(self)
        self.machine.start("idle")

    # A tick

    def read(self, controls: Controls) -> None:
        """Count down, then note this tick's presses."""
        self.coyote = max(self.coyote - 1, 0)
        self.cooldown = max(self.cooldown - 1, 0)
        self.invulnerable = max(self.invulnerable - 1, 0)
        self.jump_buffer = max(self.jump_buffer - 1, 0)
        self.attack_buffer = max(self.attack_buffer - 1, 0)
        self.shoot_buffer = max(self.shoot_buffer - 1, 0)
        before = self.previous_controls = self.controls
        self.controls = controls
        if controls.jump and not before.jump:
            self.jump_buffer = tuning.JUMP_BUFFER_TICKS
        if controls.attack and not before.attack:
            self.attack_buffer = tuning.ACTION_BUFFER_TICKS
        if controls.shoot and not before.shoot:
            self.shoot_buffer = tuning.ACTION_BUFFER_TICKS
        if self.on_ground or not self.coyote:
            self.floor_speed = (0.0, 0.0)  # until a platform says otherwise

    def update(self) -> None:
        self._feel_ground()
        self.machine.update(TICK)
        self.previous_y = self.y
        if not self.move_x(self.vx + self.drift):
            self.drift = 0.0
        if not self.move_y():
            self.lift = 0

    def _feel_ground(self) -> None:
        self.on_ground = self.vy >= 0 and self.has_footing()
        if self.on_ground:
            self.coyote, self.air_jumps, self.drift = tuning.COYOTE_TICKS, 1, 0.0
        # The body picks its own height, so no state can stand up inside a ceiling.
        stays_low = (self.on_ground and self.controls.down) or not self.has_headroom()
        self.height = tuning.LOW_HEIGHT if stays_low else tuning.HEIGHT

    def meet_dangers(self) -> None:
        if self.has_fallen_out():
            self.machine.send("die")
        elif self.world.grid.touches(Cell.HAZARD, *self.box):
            self.machine.send("hit", -self.facing)

    def land_blows(self) -> None:
        if box := self.attack_box():
            for target in self.world.entities_in(box):
                if target not in self.struck and target.strike(self.facing):
                    self.struck += (target,)

    # Guards

    def is_on_ground(self) -> bool:
        return self.on_ground

    def is_airborne(self) -> bool:
        return not self.on_ground

    def is_descending(self) -> bool:
        return self.vy >= 0

    def is_steering(self) -> bool:
        return self.controls.direction != 0

    def is_not_steering(self) -> bool:
        return self.controls.direction == 0

    def is_low(self) -> bool:
        return self.height == tuning.LOW_HEIGHT

    def is_upright(self) -> bool:
        return not self.is_low()

    def is_pushing_wall(self) -> bool:
        side = self.controls.direction
        return side != 0 and self.vy >= 0 and self.is_upright() and self._has_wall(side, 1)

    def is_off_wall(self) -> bool:
        return not self.is_pushing_wall()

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
        return self.attack_buffer > 0

    def wants_shoot(self) -> bool:
        return self.shoot_buffer > 0 and not self.cooldown

    def _has_jump_press(self) -> bool:
        return self.jump_buffer > 0 and self.has_headroom()

    # Other questions

    def is_alive(self) -> bool:
        return self.health > 0

    def has_pressed(self, action: str) -> bool:
        """Whether the action is held on this tick and wasn't on the last."""
        return getattr(self.controls, action) and not getattr(self.previous_controls, action)

    def has_headroom(self) -> bool:
        half = self.half_width
        return self.is_upright() or not self.world.is_blocked(
            self.x - half, self.y - tuning.HEIGHT, self.x + half, self.y
        )

    def wall_side(self) -> int:
        sides = (self.facing, -self.facing)
        return next((side for side in sides if self._has_wall(side, tuning.WALL_REACH)), 0)

    def _has_wall(self, side: int, reach: int) -> bool:
        left, top, right, bottom = self.box
        left, right = (right, right + reach) if side > 0 else (left - reach, left)
        return self.world.has_solid(left, top, right, bottom)  # the map's sides give no grip

    def variant(self) -> str:
        return "low" if self.is_low() else ""

    def attack_box(self) -> Box | None:
        if self.state != "attack" or self.ticks_in_state not in tuning.ATTACK_ACTIVE_TICKS:
            return None
        tip = self.x + self.facing * tuning.ATTACK_REACH
        height = self.height if self.is_low() else tuning.ATTACK_HEIGHT
        return Box(min(self.x, tip), self.y - height, max(self.x, tip), self.y)

    # What states do

    def steer(self) -> None:
        top_speed = tuning.CRAWL_SPEED if self.is_low() else tuning.RUN_SPEED
        grip = tuning.ACCELERATION * (1 if self.on_ground else tuning.AIR_CONTROL)
        self.vx = approach(self.vx, self.controls.direction * top_speed, grip * TICK)

    def turn(self) -> None:
        self.facing = self.controls.direction or self.facing

    def apply_gravity(self) -> None:
        if self.lift and self.controls.jump:
            self.lift -= 1
            return
        self.lift = 0
        floats = self.controls.jump and abs(self.vy) < tuning.APEX_SPEED
        self.fall(tuning.APEX_GRAVITY if floats else GRAVITY)

    def launch(self, speed: float, lift_ticks: int = 0) -> None:
        """Leave the ground. Holding jump keeps the speed up for `lift_ticks`."""
        self.vy, self.remainder_y, self.lift = -speed, 0.0, lift_ticks
        self.on_ground, self.coyote = False, 0
        if self.has_headroom():
            self.height = tuning.HEIGHT

    def jump(self, speed: float, lift_ticks: int) -> None:
        """Use up the press, and add the speed of the platform underfoot."""
        self.jump_buffer = 0
        self.jumps += 1
        floor_vx, floor_vy = self.floor_speed
        self.drift = floor_vx or self.drift
        self.launch(speed - min(floor_vy, 0), lift_ticks)

    def drop_through(self) -> None:
        self.y += 1  # a one-way tile holds only feet that are level with its top
        self.on_ground, self.coyote, self.jump_buffer = False, 0, 0
        self.emit(Cue.DROP)

    def appear_at(self, x: int, y: int) -> None:
        self.x, self.y, self.height = x, y, tuning.LOW_HEIGHT
        self.vx = self.vy = self.remainder_x = self.remainder_y = self.drift = 0.0
        self.coyote = self.lift = self.jump_buffer = self.attack_buffer = self.shoot_buffer = 0
        self.air_jumps = 1
        self.leave_walls(tuning.RESTART_REACH)
        self.previous_y = self.y
        self._feel_ground()

    # What other entities do to it

    def hurt(self, source: Entity) -> None:
        away = -self.facing if source.x == self.x else 1 if source.x < self.x else -1
        self.machine.send("hit", away)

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
        if not (was_above and self.previous_y < self.y and enemy.strike(self.facing)):
            return False
        self.emit(Cue.STOMP)
        self.bounce(tuning.STOMP_SPEED, tuning.STOMP_LIFT_TICKS)
        return True

    def ride(self, vx: float, vy: float) -> None:
        self.floor_speed = (vx, vy)

    def crush(self) -> None:
        self.machine.send("die")

    def restart(self) -> None:
        self.health, self.invulnerable = tuning.HEARTS, tuning.INVULNERABLE_TICKS
