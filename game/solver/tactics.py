"""Ways to attack that watch the foe as they go, and give one tick's buttons at a time.

Each takes a second or two, which is more than a search would string together by chance.
"""

from collections.abc import Iterator

from game.engine.buttons import Controls
from game.engine.simulation import Entity
from game.world.hero.hero import Hero

# In pixels, between the two boxes.
SWINGING_GAP = 16
LEAPING_GAP = 44
LONGEST_APPROACH = 70  # ticks
LONGEST_LEAP = 70
SWING_TICKS = 10
AMBUSH_TICKS = 18  # from the jump until the foe is underneath

DIRECTIONS = {-1: ("left",), 0: (), 1: ("right",)}


def swing_at(hero: Hero, foe: Entity) -> Iterator[Controls]:
    """Get beside it, off its head if need be, and use the spoon."""
    for _ in range(LONGEST_APPROACH):
        way = _way_to(hero, foe)
        if hero.y <= foe.box.top or hero.velocity_y < 0:  # a bounce begins inside its box
            way = -way if _gap(hero, foe) < SWINGING_GAP // 2 else 0
        elif _gap(hero, foe) <= SWINGING_GAP:
            yield _holding(hero, 0)
            yield _holding(hero, way, "attack")
            yield from [_holding(hero, 0)] * SWING_TICKS
            return
        yield _holding(hero, way)


def pounce_on(hero: Hero, foe: Entity) -> Iterator[Controls]:
    """Land on its head, and follow that with the spoon."""
    for _ in range(LONGEST_APPROACH):
        yield _holding(hero, _way_to(hero, foe))
        if _gap(hero, foe) <= LEAPING_GAP:
            break
    for _ in range(LONGEST_LEAP):
        is_falling = hero.velocity_y > 0
        is_short = is_falling and _gap(hero, foe) > 0 and hero.controller.air_jumps > 0
        is_over = hero.y <= foe.box.top and _gap(hero, foe) < -hero.half_width
        way = 0 if is_over or _is_about_to_collide(hero, foe) else _way_to(hero, foe)
        if is_short and hero.controls.jump:
            yield _holding(hero, way)
        yield _holding(hero, way, "jump")
        if hero.has_landed():
            return
        if is_falling and hero.velocity_y < 0 and not is_short:  # it bounced
            yield from swing_at(hero, foe)
            return


def ambush(hero: Hero, foe: Entity) -> Iterator[Controls]:
    """Wait for it to charge, jump on the spot to come down on it, and follow with the spoon."""
    for _ in range(LONGEST_APPROACH):
        before = _gap(hero, foe)
        yield _holding(hero, 0)
        closing_speed = before - _gap(hero, foe)
        if closing_speed > 0 and _gap(hero, foe) <= closing_speed * AMBUSH_TICKS:
            break
    else:
        return
    for _ in range(LONGEST_LEAP):
        is_falling = hero.velocity_y > 0
        yield _holding(hero, 0, "jump")
        if hero.has_landed():
            return
        if is_falling and hero.velocity_y < 0:  # it bounced
            yield from swing_at(hero, foe)
            return


def _is_about_to_collide(hero: Hero, foe: Entity) -> bool:
    return hero.y > foe.box.top and _gap(hero, foe) < SWINGING_GAP


def _gap(hero: Hero, foe: Entity) -> int:
    return abs(foe.x - hero.x) - foe.half_width - hero.half_width


def _way_to(hero: Hero, foe: Entity) -> int:
    return 1 if foe.x > hero.x else -1


def _holding(hero: Hero, way: int, *actions: str) -> Controls:
    return hero.world.buttons.holding(*DIRECTIONS[way], *actions)
