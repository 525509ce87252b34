"""How wide a gap the hero can clear, measured by jumping in the real simulation.

Gaps are edge to edge, at a full run. Coyote time is left out: it is the player's safety margin.
"""

from functools import cache
from typing import NamedTuple

from game.engine.physics import Grid, Terrain
from game.engine.simulation import Level, Spawn
from game.engine.units import TILE
from game.world.controls import BUTTONS
from game.world.world import World

DEPTH = 16 * TILE  # of the deepest drop tried; beyond it the hero falls in a straight line
EDGE, FLOOR = 8 * TILE, 80 * TILE  # where the test ledge ends
RUN, LEAP = BUTTONS.holding("right"), BUTTONS.holding("right", "jump")

Arc = list[tuple[int, int]]  # each tick: the gap that the hero's toe has crossed, and its rise


class Takeoff(NamedTuple):
    move: str = "jump"  # or "wall_jump" or "spring"
    double_jump: bool = False
    ceiling: int | None = None  # tiles above the feet
    spring_speed: float | None = None

    def __str__(self) -> str:
        words = self.move.replace("_", " ") + (" + double" if self.double_jump else "")
        return words + (f", {self.ceiling}-tile ceiling" if self.ceiling else "")


@cache
def reach(takeoff: Takeoff, rise: int) -> int:
    """The widest gap to a ledge that is `rise` pixels higher, or 0 if that is too high."""
    if rise < -DEPTH:
        (x, y), (end_x, end_y) = _arcs(takeoff)[0][-12], _arcs(takeoff)[0][-1]
        return reach(takeoff, -DEPTH) + (-DEPTH - rise) * (end_x - x) // (y - end_y)
    return max((x for arc in _arcs(takeoff) for x, y in arc if y >= rise), default=0)


@cache
def height(takeoff: Takeoff) -> int:
    return max(y for arc in _arcs(takeoff) for _, y in arc)


@cache
def _arcs(takeoff: Takeoff) -> list[Arc]:
    plain = _fly(takeoff, None)
    last = next(tick for tick, (_, y) in enumerate(plain) if y < -4 * TILE)
    timings = range(8, last, 2) if takeoff.double_jump else ()
    return [plain, *(_fly(takeoff, tick) for tick in timings)]


def _fly(takeoff: Takeoff, second_jump: int | None) -> Arc:
    world = World(_test_level(takeoff))
    hero = world.hero
    if takeoff.move == "wall_jump":
        world.place_player(EDGE + hero.half_width, FLOOR)
    else:
        for _ in range(12):
            world.step(RUN)
        # At full speed, with a heel on the last pixel of the ledge or in the middle of the spring.
        hero.x = EDGE - 7 if takeoff.move == "spring" else EDGE + hero.half_width - 1
        if takeoff.move == "spring":
            world.step(RUN)
            hero.controller.is_jump_held = True  # held from before, so that it is no press
    arc: Arc = []
    while hero.y <= FLOOR + DEPTH:
        world.step(RUN if len(arc) + 1 == second_jump else LEAP)
        arc.append((hero.x + hero.half_width - 1 - EDGE, FLOOR - hero.y))
    return arc


@cache
def _test_level(takeoff: Takeoff) -> Level:
    columns, rows = 120, (FLOOR + DEPTH) // TILE + 4
    edge, floor = EDGE // TILE, FLOOR // TILE

    def is_solid(column: int, row: int) -> bool:
        if takeoff.ceiling and row == floor - takeoff.ceiling - 1:
            return True
        return column < edge and (row == floor or takeoff.move == "wall_jump")

    cells = bytes(is_solid(column, row) for row in range(rows) for column in range(columns))
    spawns = [Spawn("hero", "hero", EDGE + TILE if takeoff.move == "wall_jump" else TILE, FLOOR)]
    if takeoff.move == "spring":
        settings = {"speed": takeoff.spring_speed} if takeoff.spring_speed else {}
        spawns.append(Spawn("spring", "spring", EDGE - 7, FLOOR, settings))
    return Level(Terrain.from_cells(Grid(columns, rows), cells), tuple(spawns))
