"""Flying from square to square of the path-finding lattice, which never clips a wall."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.world.entity import Entity
from game.world.level import Cell, Spawn
from game.world.pathfinding import Square
from game.world.units import TICK

if TYPE_CHECKING:
    from game.world.world import World

Point = tuple[int, int]
DIAGONAL = 1.414


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


class Flyer(Entity):
    """An entity that floats, and is small enough for one square."""

    def __init__(self, world: "World", spawn: Spawn) -> None:
        super().__init__(world, spawn)
        self.waypoint = self.home
        self.came_from: Square | None = None
        self.remainder = 0.0  # the distance that it may still fly

    def fly(self, speed: float, choose: Callable[[], Point]) -> None:
        """Fly for one tick, asking `choose` for a new waypoint on reaching the last."""
        self.remainder += speed * TICK
        while self.remainder >= 1:
            if (self.x, self.y) == self.waypoint:
                self.waypoint = choose()
            dx, dy = sign(self.waypoint[0] - self.x), sign(self.waypoint[1] - self.y)
            if not (dx or dy):
                self.remainder = 0.0
                return
            self.x += dx
            self.y += dy
            self.facing = dx or self.facing
            self.remainder -= DIAGONAL if dx and dy else 1

    def slide(self, dx: int) -> None:
        """Be pushed sideways, unless a wall is in the way."""
        grid, (left, top, right, bottom) = self.world.grid, self.box
        left, right = left + dx, right + dx
        inside = grid.left <= left and right <= grid.right
        if inside and not grid.touches(Cell.SOLID, left, top, right, bottom):
            self.x += dx
            self.waypoint = self.x, self.y

    def towards(self, goal: Square, limit: float) -> Point:
        """The next waypoint on the shortest path, or where it is if none is within `limit`."""
        square = self.world.paths.flood(goal).next_square(self.square_of(self), limit)
        return (self.x, self.y) if square is None else self._waypoint_for(square)

    def away_from(self, threat: Square, limit: float) -> Point:
        """The next waypoint that is furthest by path. It turns back only in a dead end."""
        here, flood = self.square_of(self), self.world.paths.flood(threat)
        moves = self.world.paths.moves(here)
        onward = [move for move in moves if move != self.came_from] or moves or [here]

        def safety(square: Square) -> float:
            distance = flood.distance(square, limit)
            return limit + flood.straight_distance(square) if distance is None else distance

        return self._waypoint_for(max(onward, key=safety))

    def square_of(self, entity: Entity) -> Square:
        return self.world.paths.square_at(entity.x, entity.y - entity.height // 2)

    def _waypoint_for(self, square: Square) -> Point:
        here = self.square_of(self)
        if (self.x, self.y) != self._middle_of(here):
            return self._middle_of(here)  # moves are only known to be clear from the middle
        self.came_from = here
        return self._middle_of(square)

    def _middle_of(self, square: Square) -> Point:
        x, y = self.world.paths.centre(square)
        return x, y + self.height // 2
