"""How the hero moves. Every state shares this one body, so none holds any physics of its own."""

from typing import TYPE_CHECKING

from game.world.body import GRAVITY, Body, approach
from game.world.controls import NOTHING
from game.world.events import Cue
from game.world.hero import tuning
from game.world.level import Spawn
from game.world.units import TICK

if TYPE_CHECKING:
    from game.world.world import World


class HeroBody(Body):
    size = (tuning.WIDTH, tuning.HEIGHT)

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.controls = NOTHING
        self.previous_y = self.y
        self.on_ground = False
        self.air_jumps = 1
        self.coyote = 0  # ticks in which a jump still counts as one from the ground
        self.lift = 0  # ticks for which holding jump keeps the speed up
        self.floor_speed = (0.0, 0.0)  # of what it last stood on
        self.drift = 0.0  # the part of that speed that a jump took along

    def update(self) -> None:
        was_on_ground = self.on_ground
        self._feel_ground()
        if self.on_ground and not was_on_ground:
            self.emit(Cue.LAND)  # here, as it can land in any state: mid-swing, or hurt
        self.machine.update(TICK)
        self.previous_y = self.y
        if not self.move_x(self.vx + self.drift):
            self.drift = 0.0
        if not self.move_y():
            self.lift = 0

    def _feel_ground(self) -> None:
        self.on_ground = self.has_landed()
        if self.on_ground:
            self.coyote, self.air_jumps, self.drift = tuning.COYOTE_TICKS, 1, 0.0
            if not self.was_carried():
                self.floor_speed = (0.0, 0.0)
        elif self.coyote:
            self.coyote -= 1
        # The body picks its own height, so no state can stand up inside a ceiling.
        stays_low = (self.on_ground and self.controls.down) or not self.has_headroom()
        self.height = tuning.LOW_HEIGHT if stays_low else tuning.HEIGHT

    # Guards

    def is_on_ground(self) -> bool:
        return self.on_ground

    def is_airborne(self) -> bool:
        return not self.on_ground

    def is_rising(self) -> bool:
        return self.vy < 0

    def is_descending(self) -> bool:
        return self.vy >= 0

    def is_steering(self) -> bool:
        return self.controls.left != self.controls.right

    def is_not_steering(self) -> bool:
        return self.controls.left == self.controls.right

    def is_low(self) -> bool:
        return self.height == tuning.LOW_HEIGHT

    def is_upright(self) -> bool:
        return self.height == tuning.HEIGHT

    def is_pushing_wall(self) -> bool:
        side = self.controls.direction
        return side != 0 and self.vy >= 0 and self.is_upright() and self._has_wall(side, 1)

    def is_off_wall(self) -> bool:
        return not self.is_pushing_wall()

    # Feeling around

    def has_headroom(self) -> bool:
        half = self.half_width
        return self.is_upright() or not self.world.is_blocked(
            self.x - half, self.y - tuning.HEIGHT, self.x + half, self.y
        )

    def wall_side(self) -> int:
        """The side of a wall that is near enough to jump off, or 0."""
        sides = (self.facing, -self.facing)
        return next((side for side in sides if self._has_wall(side, tuning.WALL_REACH)), 0)

    def _has_wall(self, side: int, reach: int) -> bool:
        left, top, right, bottom = self.box
        left, right = (right, right + reach) if side > 0 else (left - reach, left)
        return self.world.has_solid(left, top, right, bottom)  # the map's sides give no grip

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

    def take_floor_speed(self) -> None:
        """Add a platform's speed to a jump. One that sinks takes nothing away."""
        self.drift, floor_vy = self.floor_speed
        self.vy += min(floor_vy, 0)

    def drop_through(self) -> None:
        self.y += 1  # a one-way tile holds only feet that are level with its top
        self.on_ground, self.coyote = False, 0
        self.emit(Cue.DROP)

    # What the world does to it

    def ride(self, vx: float, vy: float) -> None:
        super().ride(vx, vy)
        self.floor_speed = (vx, vy)

    def appear_at(self, x: int, y: int) -> None:
        self.x, self.y, self.height = x, y, tuning.LOW_HEIGHT
        self.vx = self.vy = self.remainder_x = self.remainder_y = self.drift = 0.0
        self.coyote, self.lift, self.air_jumps, self.carried_on = 0, 0, 1, -1
        self.rise_from_floor()
        self.leave_walls(tuning.RESTART_REACH)
        self.previous_y = self.y
        self._feel_ground()
