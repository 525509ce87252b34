"""Platform physics: whole-pixel boxes that move one pixel at a time, so nothing tunnels."""

from typing import TYPE_CHECKING

from game.world.entity import Entity
from game.world.level import Cell, Spawn
from game.world.units import TICK

if TYPE_CHECKING:
    from game.world.world import World

GRAVITY = 1800
FALL_SPEED = 320
CORNER_SLIP = 4  # a corner clipped by this much or less is slid round


def approach(value: float, target: float, step: float) -> float:
    return min(value + step, target) if value < target else max(value - step, target)


class Body(Entity):
    """An entity that falls, stands on things and is stopped by walls."""

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.vx = self.vy = 0.0
        self.remainder_x = self.remainder_y = 0.0  # the part of a pixel not yet moved
        self.carried_on = -1  # the last tick on which a platform carried it
        self.rise_from_floor()

    # Feeling around

    def fits(self, dx: int = 0, dy: int = 0) -> bool:
        x, y, half = self.x + dx, self.y + dy, self.half_width
        return not self.world.is_blocked(x - half, y - self.height, x + half, y)

    def has_footing(self) -> bool:
        return self.world.is_floor(self.x - self.half_width, self.x + self.half_width, self.y)

    def has_landed(self) -> bool:
        return self.vy >= 0 and self.has_footing()

    def is_way_clear(self) -> bool:
        """Whether one more step meets no wall, ledge or hazard."""
        toe = self.x + self.half_width if self.facing > 0 else self.x - self.half_width - 1
        return (
            not self.world.is_blocked(toe, self.y - self.height, toe + 1, self.y)
            and self.world.is_floor(toe, toe + 1, self.y)
            and not self.world.grid.touches(Cell.HAZARD, toe, self.y - 1, toe + 1, self.y)
        )

    def stands_on(self, other: Entity) -> bool:
        return (
            self.y == other.y - other.height
            and self.vy >= 0
            and abs(self.x - other.x) < self.half_width + other.half_width
        )

    def was_carried(self) -> bool:
        """Whether a platform has already carried it on this tick."""
        return self.carried_on == self.world.ticks

    def has_fallen_out(self) -> bool:
        return self.y - self.height > self.world.grid.bottom

    # Moving

    def fall(self, gravity: float = GRAVITY) -> None:
        if self.has_landed():
            self.vy = self.remainder_y = 0.0
        else:
            self.vy = approach(self.vy, FALL_SPEED, gravity * TICK)

    def whole_pixels_x(self, speed: float) -> int:
        """How far `speed` goes on this tick. `round` treats left and right alike."""
        self.remainder_x += speed * TICK
        pixels = round(self.remainder_x)
        self.remainder_x -= pixels
        return pixels

    def move_x(self, speed: float) -> bool:
        """Move for one tick. Returns False if a wall stopped it."""
        pixels = self.whole_pixels_x(speed)
        for _ in range(abs(pixels)):
            if not self.step(1 if pixels > 0 else -1, 0):
                self.vx = self.remainder_x = 0.0
                return False
        return True

    def move_y(self) -> bool:
        """Move at `vy` for one tick. Returns False if a floor or a ceiling stopped it."""
        self.remainder_y += self.vy * TICK
        pixels = round(self.remainder_y)
        self.remainder_y -= pixels
        for _ in range(abs(pixels)):
            moved = self.step(0, 1) if pixels > 0 else self._rise()
            if not moved:
                self.vy = self.remainder_y = 0.0
                return False
        return True

    def step(self, dx: int, dy: int) -> bool:
        """Move one pixel if nothing is in the way."""
        is_stopped = self.has_footing() if dy > 0 else not self.fits(dx, dy)
        if is_stopped:
            return False
        self.x += dx
        self.y += dy
        return True

    def leave_walls(self, reach: int) -> None:
        """Move to the nearest free spot within `reach`, if it is inside something."""
        for distance in range(reach + 1):
            for dy in range(-distance, distance + 1):
                for dx in (distance - abs(dy), abs(dy) - distance):
                    if self.fits(dx, dy):
                        self.x += dx
                        self.y += dy
                        return

    def _rise(self) -> bool:
        return self.step(0, -1) or self._slip(0, -1)

    def _slip(self, dx: int, dy: int) -> bool:
        """Take a blocked step by sliding round the corner that blocks it."""
        for distance in range(1, CORNER_SLIP + 1):
            for side in (distance, -distance):
                x, y = (dx, side) if dx else (side, dy)
                if self.fits(x, y):
                    self.x += x
                    self.y += y
                    return True
        return False

    # What a moving platform does to it

    def ride(self, vx: float, vy: float) -> None:
        """It stands on something that moves at this speed."""
        self.carried_on = self.world.ticks

    def shove(self, dx: int, dy: int) -> None:
        if self.fits(dx, dy):
            self.x += dx
            self.y += dy
        elif not self._slip(dx, dy):
            self.crush()

    def crush(self) -> None:
        self.strike(0)
