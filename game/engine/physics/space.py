"""The questions that a body asks about what is round it."""

from .box import Hitbox
from .terrain import Terrain


class Space:
    """All that bodies collide with: the terrain, and `platforms` that may move or vanish.

    The terrain's sides are walls, and its top and bottom are open.
    """

    opaque = ("terrain",)  # it never changes, so a snapshot needn't look inside

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.platforms: tuple[Hitbox, ...] = ()
        self._left = terrain.grid.left
        self._right = terrain.grid.right

    def has_solid(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether solid terrain or a solid platform lies in the box."""
        for it in self.platforms:
            if (
                left - it.half_width < it.x < right + it.half_width
                and top < it.y < bottom + it.height
                and it.is_solid()
            ):
                return True
        return self.terrain.solid.touches(left, top, right, bottom)

    def is_blocked(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether a solid or one of the sides is in the box."""
        return left < self._left or right > self._right or self.has_solid(left, top, right, bottom)

    def is_floor(self, left: int, right: int, y: int) -> bool:
        """Whether feet at `y` have something under them, solid or one-way."""
        return self.has_solid(left, y, right, y + 1) or self.terrain.has_ledge(left, right, y)

    def has_grip(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether the box holds a wall to jump off. The sides and the sky give no grip."""
        terrain = self.terrain
        return (
            self.has_solid(left, top, right, bottom)
            and not terrain.slick_walls.touches(left, top, right, bottom)
            and not (terrain.solid.goes_up and bottom <= terrain.grid.top)
        )

    def floor_below(self, left: int, right: int, y: int, depth: int) -> int | None:
        """The first floor from `y` to `depth` pixels below it."""
        heights = range(y, y + depth + 1)
        return next((each for each in heights if self.is_floor(left, right, each)), None)

    def lift_onto_floor(self, thing: Hitbox, depth: int) -> None:
        """Stand something on the floor that it is sunk into by at most `depth` pixels."""
        left, _, right, feet = thing.box
        for y in range(feet, feet - depth - 1, -1):
            is_buried = self.has_solid(left, y - 1, right, y)
            if self.is_floor(left, right, y) and not is_buried:
                thing.y = y
                return
