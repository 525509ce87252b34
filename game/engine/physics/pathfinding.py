"""Path-finding for things that fly, on a lattice of squares that follows the map's tiles.

A `Flood` spreads from one square only as far as it is asked to, and all who head for that
square share it. Floods only cache what the terrain already fixes, so no snapshot holds them.
"""

import math
from collections import deque

from ..units import TILE
from .terrain import Terrain

Square = tuple[int, int]
FLYER_SIZE = 12  # a square is open if a box this big fits at its centre
FLOODS_KEPT = 16


class Axis:
    """Where squares lie along x or y. Lined up with the tiles, they find any one-tile gap."""

    def __init__(self, start: int, end: int, tile: int) -> None:
        if tile >= FLYER_SIZE:
            self.spacing = tile / (tile // FLYER_SIZE)  # a big tile holds several squares
        else:
            self.spacing = tile * math.ceil(FLYER_SIZE / 2 / tile)  # on small ones they overlap
        self._first = start + max(self.spacing, FLYER_SIZE) / 2
        self.count = math.floor((end - self._first - FLYER_SIZE // 2) / self.spacing) + 1

    def centre(self, index: int) -> int:
        return math.floor(self._first + index * self.spacing)

    def nearest(self, position: int) -> int:
        index = math.floor((position - self._first) / self.spacing + 0.5)
        return max(min(index, self.count - 1), 0)


class Paths:
    """The squares of one terrain, and the ways between them."""

    def __init__(self, terrain: Terrain) -> None:
        self._solid = terrain.solid
        grid = terrain.grid
        self._across = Axis(grid.left, grid.right, grid.tile_width)
        self._down = Axis(grid.top, grid.bottom, grid.tile_height)
        self.steps_per_tile = 2 * TILE / (self._across.spacing + self._down.spacing)
        self._open: dict[Square, bool] = {}
        self._neighbours: dict[Square, list[Square]] = {}
        self._floods: dict[Square, Flood] = {}

    def square_at(self, x: int, y: int) -> Square:
        """The nearest square, or an open one next to it if a wall covers that one."""
        column, row = square = self._across.nearest(x), self._down.nearest(y)
        if self._is_open(square):
            return square

        def remoteness(square: Square) -> int:
            centre_x, centre_y = self.centre(square)
            return abs(centre_x - x) + abs(centre_y - y)

        around = [(column + dx, row + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        return min(filter(self._is_open, around), key=remoteness, default=square)

    def centre(self, square: Square) -> tuple[int, int]:
        return self._across.centre(square[0]), self._down.centre(square[1])

    def neighbours(self, square: Square) -> list[Square]:
        """The open squares beside, above and below."""
        if square not in self._neighbours:
            x, y = square
            around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
            self._neighbours[square] = [each for each in around if self._joins(square, each)]
        return self._neighbours[square]

    def moves(self, square: Square) -> list[Square]:
        """The neighbours, and the diagonals that cut no corner."""
        straight = self.neighbours(square)
        across = [x for x, y in straight if y == square[1]]
        along = [y for x, y in straight if x == square[0]]
        return straight + [(x, y) for x in across for y in along if self._joins(square, (x, y))]

    def flood(self, goal: Square) -> "Flood":
        flood = self._floods.pop(goal, None) or Flood(self, goal)
        self._floods[goal] = flood  # now the newest
        if len(self._floods) > FLOODS_KEPT:
            del self._floods[next(iter(self._floods))]
        return flood

    def _joins(self, one: Square, other: Square) -> bool:
        """Whether `other` is open, with no thin shape between the two."""
        return self._is_open(other) and (not self._solid.shapes or self._is_clear(one, other))

    def _is_clear(self, one: Square, other: Square) -> bool:
        xs, ys = zip(self.centre(one), self.centre(other), strict=True)
        half = FLYER_SIZE // 2
        return not self._solid.touches(
            min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half
        )

    def _is_open(self, square: Square) -> bool:
        if square not in self._open:
            self._open[square] = (
                0 <= square[0] < self._across.count
                and 0 <= square[1] < self._down.count
                and self._is_clear(square, square)
            )
        return self._open[square]


class Flood:
    """A breadth-first search from `goal` that pauses between questions."""

    def __init__(self, paths: Paths, goal: Square) -> None:
        self.goal = goal
        self.steps = {goal: 0}
        self._paths = paths
        self._edge = deque([goal])

    def distance(self, square: Square, limit: float) -> int | None:
        """The steps on the path to the goal, or None if there is no path within `limit`."""
        if self.straight_distance(square) > limit:
            return None
        steps, edge, neighbours = self.steps, self._edge, self._paths.neighbours
        while square not in steps and edge and steps[edge[0]] < limit:
            here = edge.popleft()
            for neighbour in neighbours(here):
                if neighbour not in steps:
                    steps[neighbour] = steps[here] + 1
                    edge.append(neighbour)
        found = steps.get(square)
        return found if found is not None and found <= limit else None

    def straight_distance(self, square: Square) -> int:
        """The steps that the path would have with no walls."""
        return abs(square[0] - self.goal[0]) + abs(square[1] - self.goal[1])

    def next_square(self, square: Square, limit: float) -> Square | None:
        """One move nearer to the goal, or None if no path is within `limit`."""
        distance = self.distance(square, limit)
        if distance is None:
            return None
        if distance <= 1:
            return self.goal
        return min(self._paths.moves(square), key=lambda move: self.steps.get(move, distance))

    def path_to(self, square: Square) -> tuple[Square, ...]:
        """Every square from the goal out to this one, however far. Empty if there is no way."""
        path = [square]
        while path[-1] != self.goal:
            if (nearer := self.next_square(path[-1], math.inf)) is None:
                return ()
            path.append(nearer)
        return tuple(reversed(path))
