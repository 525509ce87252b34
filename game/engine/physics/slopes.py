"""Telling ground that can be walked from ground that is too steep.

A box on a slope rests on its uphill corner. The ground there is steep if it both climbs beyond
that corner and drops away under the box by more than a pixel for each pixel across. Asking both
tells a steep slope from a cliff's edge, from a lip, and from a ramp that meets a wall.
"""

from .box import Hitbox
from .terrain import Terrain

LOOK_ALONG = 6  # pixels each way; enough to notice ground of 50 degrees


def steep_side(terrain: Terrain, body: Hitbox) -> int:
    """-1 or 1 if only that bottom corner touches the ground, which is steep there; else 0."""
    left, _, right, feet = body.box
    if _has_ground(terrain, left + 1, feet, right - 1, feet + 1):
        return 0
    on_left = _has_ground(terrain, left, feet, left + 1, feet + 1)
    on_right = _has_ground(terrain, right - 1, feet, right, feet + 1)
    side = on_right - on_left
    corner = right - 1 if on_right else left
    if side and _climbs(terrain, corner, feet, side) and _drops(terrain, corner, feet, -side):
        return side
    return 0


def _climbs(terrain: Terrain, x: int, y: int, side: int) -> bool:
    for distance in range(1, LOOK_ALONG + 1):
        column = x + side * distance
        above = y - distance - 1
        if _has_ground(terrain, column, above - 1, column + 1, above + 1):
            return True
    return False


def _drops(terrain: Terrain, x: int, y: int, side: int) -> bool:
    for distance in range(1, LOOK_ALONG + 1):
        column = x + side * distance
        if not _has_ground(terrain, column, y, column + 1, y + distance + 1):
            return True
    return False


def _has_ground(terrain: Terrain, left: int, top: int, right: int, bottom: int) -> bool:
    box = left, top, right, bottom
    return terrain.solid.touches(*box) or terrain.ledges.touches(*box)
