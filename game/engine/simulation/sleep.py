"""Entities far from the player sleep, so that a long level costs little more than a short one.

The roster asks who is distant now and then, and which of the rest may sleep far more often.
"""

from collections.abc import Sequence

from ..physics.box import overlapping
from ..units import TILE
from .entity import Actor, Entity

SMALL_CAST = 32  # in a level with no more entities than this, nobody needs to sleep

WAKE_WIDTH = 42 * TILE
WAKE_HEIGHT = 28 * TILE
WAKE_STEP = 8 * TILE  # how far the player goes before those two are measured again

DISTANT = 180 * TILE  # minus SURVEY_STEP, this still exceeds every entity's range of sight
SURVEY_STEP = 64 * TILE  # how far the player goes before that is measured again


def find_distant(entities: Sequence[Entity], x: int) -> frozenset[Entity]:
    """Those so far to either side of a player at x that they can wait for the next survey."""
    first = x - DISTANT
    last = x + DISTANT
    territories = {each: each.territory() for each in entities}

    def is_distant(entity: Entity) -> bool:
        left, _, right, _ = territories[entity]
        return (right < first or last < left) and not entity.is_busy()

    # A platform with a long route may pick someone up anywhere along it.
    distant = frozenset(filter(is_distant, entities))
    routes = [territories[each] for each in entities if each.is_platform and each not in distant]
    first = min([first, *(route.left for route in routes)])
    last = max([last, *(route.right for route in routes)])
    return frozenset(filter(is_distant, distant))


def find_sleepers(entities: Sequence[Entity], x: int, y: int) -> frozenset[Entity]:
    """Those that don't matter to a player at (x, y)."""

    def is_needed(entity: Entity) -> bool:
        left, top, right, bottom = entity.territory()
        is_across = left - WAKE_WIDTH < x < right + WAKE_WIDTH
        return (is_across and top - WAKE_HEIGHT < y < bottom + WAKE_HEIGHT) or entity.is_busy()

    needed = set(filter(is_needed, entities))
    platforms = [each for each in needed if each.is_platform]

    def is_aboard(actor: Actor) -> bool:
        return bool(overlapping(platforms, *actor.box.grown(1)))

    unneeded = frozenset(entities) - needed
    return unneeded - {each for each in unneeded if isinstance(each, Actor) and is_aboard(each)}
