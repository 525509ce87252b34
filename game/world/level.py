"""A level as plain data: what collides, and who starts where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum


class Cell(IntEnum):
    NONE = 0
    SOLID = 1
    ONE_WAY = 2
    HAZARD = 3


@dataclass(frozen=True)
class Grid:
    """One `Cell` a byte, row by row. `left` and `top` are the first cell's corner in map pixels."""

    columns: int
    rows: int
    cells: bytes = field(repr=False)
    tile_width: int = 16
    tile_height: int = 16
    left: int = 0
    top: int = 0

    @property
    def right(self) -> int:
        return self.left + self.columns * self.tile_width

    @property
    def bottom(self) -> int:
        return self.top + self.rows * self.tile_height

    def touches(self, cell: Cell, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether any such cell lies under the box. Right and bottom are exclusive."""
        columns = self.columns
        first = (left - self.left) // self.tile_width if left > self.left else 0
        end = (right - 1 - self.left) // self.tile_width + 1
        if end > columns:
            end = columns
        if first >= end:
            return False
        row = (top - self.top) // self.tile_height if top > self.top else 0
        last_row = (bottom - 1 - self.top) // self.tile_height
        while row <= last_row and row < self.rows:
            if cell in self.cells[row * columns + first : row * columns + end]:
                return True
            row += 1
        return False


@dataclass(frozen=True)
class Spawn:
    """An entity to create. `x` and `y` are its bottom centre in map pixels."""

    kind: str
    name: str
    x: int
    y: int
    properties: Mapping[str, object] = field(default_factory=dict)
    path: tuple[tuple[int, int], ...] = ()  # a polyline's points in map pixels, from (x, y)


@dataclass(frozen=True)
class Level:
    grid: Grid
    spawns: tuple[Spawn, ...]
    title: str = ""
    music: str = ""
    weather: str = ""
