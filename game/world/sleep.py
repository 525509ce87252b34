"""Entities far from the hero sleep, so that a long level costs little more than a short one.

The world asks who is distant now and then, and which of the rest may sleep far more often.
"""

from collections.abc import Sequence

from game.world.body import Body
from game.world.entity import Entity
from game.world.units import TILE

SMALL_CAST = 32  # in a level with no more entities than this, nobody needs to sleep
# Each distance, and how far the hero goes before it is measured again.
WAKE_WIDTH, WAKE_HEIGHT, WAKE_STEP = 42 * TILE, 28 * TILE, 8 * TILE
DISTANT, SURVEY_STEP = 180 * TILE, 64 * TILE  # the difference is more than any chaser's range


def find_distant(entities: Sequence[Entity], x: int) -> frozenset[Entity]:
    """Those so far to one side of a hero at x that they need no look for a long way."""
    first, last = x - DISTANT, x + DISTANT

    def is_distant(entity: Entity) -> bool:
        left, _, right, _ = entity.territory()
        return (right < first or last < left) and not entity.is_busy()

    # A platform with a long route may pick someone up anywhere along it.
    routes = [each.territory() for each in entities if each.is_platform and not is_distant(each)]
    for route in routes:
        first, last = min(first, route.left), max(last, route.right)
    return frozenset(filter(is_distant, entities))


def find_sleepers(entities: Sequence[Entity], x: int, y: int) -> frozenset[Entity]:
    """Those that don't matter to a hero at (x, y)."""

    def is_needed(entity: Entity) -> bool:
        left, top, right, bottom = entity.territory()
        is_across = left - WAKE_WIDTH < x < right + WAKE_WIDTH
        return (is_across and top - WAKE_HEIGHT < y < bottom + WAKE_HEIGHT) or entity.is_busy()

    platforms = [each for each in entities if each.is_platform and is_needed(each)]

    def is_aboard(entity: Entity) -> bool:
        return isinstance(entity, Body) and any(entity.is_within(each, 1) for each in platforms)

    return frozenset(each for each in entities if not is_needed(each) and not is_aboard(each))
