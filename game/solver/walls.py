"""The one thing that the solver can prove: that solid terrain shuts the hero off from a place."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.physics import Box, Region, Terrain
from game.engine.physics.region import FULL, SHAPED

MAX_RUNS = 300_000  # past this many it gives up, and proves nothing
_OPEN_CELLS = re.compile(b"[^%c]+" % FULL)
_OPEN_PIXELS = re.compile("0+")


class _Run(NamedTuple):
    """An open rectangle between two solids. Its edges are measured from the grid's corner."""

    top: int
    bottom: int
    left: int
    right: int


class _Openings:
    """All that a region leaves open: by the row of cells, or by the pixel where it has shapes."""

    def __init__(self, solid: Region) -> None:
        self.count = 0
        self._solid = solid
        self._grid = solid.grid
        self._height = solid.grid.bottom - solid.grid.top
        self._shaped_rows = {index // solid.grid.columns for index in solid.shapes}
        self._bands: dict[int, list[_Run]] = {}

    def across(self, y: int, left: int, right: int) -> Iterator[_Run]:
        if not -1 <= y <= self._height:  # one line above the map and one below stand for the rest
            return
        top, bottom = self._band_at(y)
        if top not in self._bands:
            self._bands[top] = [_Run(top, bottom, *span) for span in self._spans(y)]
            self.count += len(self._bands[top])
        runs = self._bands[top]
        index = bisect_left(runs, left + 1, key=lambda run: run.right)
        while index < len(runs) and runs[index].left < right:
            yield runs[index]
            index += 1

    def under(self, box: Box) -> Iterator[_Run]:
        left, top, right, bottom = box.moved(-self._grid.left, -self._grid.top)
        first, last = (min(max(y, -1), self._height) for y in (top, bottom - 1))
        for y in range(first, last + 1):
            yield from self.across(y, left, right)

    def _band_at(self, y: int) -> tuple[int, int]:
        row, depth = divmod(y, self._grid.tile_height)
        if row in self._shaped_rows or not 0 <= y < self._height:
            return y, y + 1
        return y - depth, y - depth + self._grid.tile_height

    def _spans(self, y: int) -> list[tuple[int, int]]:
        grid = self._grid
        width = grid.tile_width
        if y == self._height or (y < 0 and not self._solid.goes_up):
            return [(0, grid.columns * width)]
        row, depth = divmod(max(y, 0), grid.tile_height)
        start = row * grid.columns
        cells = self._solid.cells[start : start + grid.columns].ljust(grid.columns)
        spans = []
        for run in _OPEN_CELLS.finditer(cells):
            left = run.start() * width
            if SHAPED not in run.group():
                spans.append((left, run.end() * width))
                continue
            lines = (self._solid.shape_at(column, row)[depth] for column in range(*run.span()))
            pixels = "".join(f"{line:0{width}b}"[::-1] for line in lines)
            spans += [(left + it.start(), left + it.end()) for it in _OPEN_PIXELS.finditer(pixels)]
        return spans


def is_walled_off(terrain: Terrain, start: Box, goals: Iterable[Box]) -> bool:
    """True if not even a single pixel that flies could get from `start` to any goal."""
    if terrain.solid.touches(*start):
        return False  # a hero set in stone is not what this proves
    openings = _Openings(terrain.solid)
    wanted = {run for goal in goals for run in openings.under(goal)}
    edge = list(openings.under(start))
    seen = set(edge)
    while edge:
        run = edge.pop()
        if run in wanted or openings.count > MAX_RUNS:
            return False
        for y in (run.top - 1, run.bottom):
            for near in openings.across(y, run.left, run.right):
                if near not in seen:
                    seen.add(near)
                    edge.append(near)
    return True
