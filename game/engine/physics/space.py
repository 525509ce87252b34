"""The questions that a body asks about what is round it."""

from collections.abc import Sequence

from .box import Box, Hitbox
from .sectors import Sectors
from .terrain import Terrain

LARGEST_INDEXED = 512 * 512  # square pixels; a larger territory would fill too many sectors


class Space:
    """All that bodies collide with: the terrain, and platforms that may move or vanish.

    The terrain's sides are walls, and its top and bottom are open.
    """

    # None of these changes in place during play, so a snapshot needn't look inside.
    opaque = ("terrain", "_platforms", "_roaming", "_sectors")

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._platforms: frozenset[Hitbox] = frozenset()
        self._roaming: tuple[Hitbox, ...] = ()  # those of them that may be anywhere
        self._sectors: Sectors[Hitbox] = Sectors()
        self.bottom = terrain.grid.bottom
        self._left = terrain.grid.left
        self._right = terrain.grid.right

    def confine(self, platform: Hitbox, territory: Box) -> None:
        """Promise that a platform never leaves a box, so that bodies elsewhere can ignore it."""
        if territory.area <= LARGEST_INDEXED:
            self._sectors.add(platform, territory)

    def set_platforms(self, platforms: Sequence[Hitbox]) -> None:
        """These are the ones that bodies collide with from now on."""
        self._platforms = frozenset(platforms)
        self._roaming = tuple(each for each in platforms if each not in self._sectors)

    def has_solid(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether solid terrain or a solid platform lies in the box."""
        if self._platforms:
            near = self._sectors.near(left, top, right, bottom)
            for it in (*near, *self._roaming) if self._roaming else near:
                if (
                    top < it.y < bottom + it.height
                    and left - it.half_width < it.x < right + it.half_width
                    and it in self._platforms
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

    def has_jumpable_wall(self, left: int, top: int, right: int, bottom: int) -> bool:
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
