"""Path-finding for things that fly, on a lattice of 16 px squares.

A `Flood` spreads from one square only as far as it is asked to, and all who head for that
square share it. Floods only cache what the grid already fixes, so they are no part of a save.
"""

from collections import deque

from game.world.level import Cell, Grid
from game.world.units import TILE

Square = tuple[int, int]
FLOODS_KEPT = 16


class Paths:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._columns = (grid.right - grid.left) // TILE
        self._rows = (grid.bottom - grid.top) // TILE
        self._neighbours: dict[Square, list[Square]] = {}
        self._floods: dict[Square, Flood] = {}

    def square_at(self, x: int, y: int) -> Square:
        return (x - self._grid.left) // TILE, (y - self._grid.top) // TILE

    def centre(self, square: Square) -> tuple[int, int]:
        left, top = self._grid.left + TILE // 2, self._grid.top + TILE // 2
        return left + square[0] * TILE, top + square[1] * TILE

    def neighbours(self, square: Square) -> list[Square]:
        """The open squares beside, above and below."""
        if square not in self._neighbours:
            x, y = square
            around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
            self._neighbours[square] = [each for each in around if self._is_open(each)]
        return self._neighbours[square]

    def moves(self, square: Square) -> list[Square]:
        """The neighbours, and the diagonals that cut no corner."""
        straight = self.neighbours(square)
        across = [x for x, y in straight if y == square[1]]
        along = [y for x, y in straight if x == square[0]]
        return straight + [(x, y) for x in across for y in along if self._is_open((x, y))]

    def flood(self, goal: Square) -> "Flood":
        flood = self._floods.pop(goal, None) or Flood(self, goal)
        self._floods[goal] = flood  # now the newest
        if len(self._floods) > FLOODS_KEPT:
            del self._floods[next(iter(self._floods))]
        return flood

    def _is_open(self, square: Square) -> bool:
        if not (0 <= square[0] < self._columns and 0 <= square[1] < self._rows):
            return False
        left, top = self._grid.left + square[0] * TILE, self._grid.top + square[1] * TILE
        return not self._grid.touches(Cell.SOLID, left, top, left + TILE, top + TILE)


class Flood:
    """A breadth-first search from `goal` that pauses between questions."""

    def __init__(self, paths: Paths, goal: Square) -> None:
        self.goal = goal
        self.steps = {goal: 0}
        self._paths = paths
        self._edge = deque([goal])

    def distance(self, square: Square, limit: float) -> int | None:
        """The length of the path to the goal, or None if there is none within `limit`."""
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
        """The length that the path would have with no walls."""
        return abs(square[0] - self.goal[0]) + abs(square[1] - self.goal[1])

    def next_square(self, square: Square, limit: float) -> Square | None:
        """One move nearer to the goal, or None if no path is within `limit`."""
        distance = self.distance(square, limit)
        if distance is None:
            return None
        if distance <= 1:
            return self.goal
        return min(self._paths.moves(square), key=lambda move: self.steps.get(move, distance))
