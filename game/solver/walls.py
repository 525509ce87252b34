"""The one thing that the solver can prove: that solid tiles shut the hero off from a place."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache

from game.engine.physics import Box, Terrain
from game.engine.physics.region import FULL

_OPEN_RUN = re.compile(b"[^%c]+" % FULL)
_Run = tuple[int, int, int]  # a row, and the first and last columns of open cells side by side


def is_walled_off(terrain: Terrain, start: Box, goals: Iterable[Box]) -> bool:
    """True if not even something tiny that flies could get from `start` to any goal."""
    grid = terrain.grid

    @cache
    def runs_in(row: int) -> list[_Run]:
        if not 0 <= row < grid.rows:  # the top and bottom are open
            return [(row, 0, grid.columns - 1)] if -1 <= row <= grid.rows else []
        cells = terrain.solid.cells[row * grid.columns : (row + 1) * grid.columns]
        return [
            (row, run.start(), run.end() - 1)
            for run in _OPEN_RUN.finditer(cells.ljust(grid.columns))
        ]

    def runs_across(row: int, first: int, last: int) -> Iterator[_Run]:
        runs = runs_in(row)
        index = bisect_left(runs, first, key=lambda run: run[2])
        while index < len(runs) and runs[index][1] <= last:
            yield runs[index]
            index += 1

    def runs_under(box: Box) -> Iterator[_Run]:
        first, last = ((x - grid.left) // grid.tile_width for x in (box.left, box.right - 1))
        top, bottom = (
            min(max((y - grid.top) // grid.tile_height, -1), grid.rows)
            for y in (box.top, box.bottom - 1)
        )
        for row in range(top, bottom + 1):
            yield from runs_across(row, first, last)

    if terrain.solid.touches(*start):
        return False  # a hero set in stone is not what this proves
    wanted = {run for goal in goals for run in runs_under(goal)}
    edge = list(runs_under(start))
    seen = set(edge)
    while edge:
        row, first, last = run = edge.pop()
        if run in wanted:
            return False
        for near in (*runs_across(row - 1, first, last), *runs_across(row + 1, first, last)):
            if near not in seen:
                seen.add(near)
                edge.append(near)
    return True
