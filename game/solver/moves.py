"""The moves that the search chooses from: a few ticks of input each."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.buttons import Controls
from game.engine.props.platform import Platform
from game.engine.simulation import Entity
from game.world.controls import BUTTONS, NOTHING
from game.world.hero import tuning
from game.world.hero.hero import Hero
from game.world.projectiles import Shot

# What a move costs besides time, in squares of running. It keeps the hero from fidgeting.
JUMP, STEER, BLOW = 1.5, 0.4, 2
SPOON_RANGE, SHOT_RANGE = 64, 180
WAITS = (12, 36, 90)
JUMP_AWAY = 40
LONGEST_WAIT = 7200
_STILL, _DUCKED = (NOTHING,) * LONGEST_WAIT, (BUTTONS.holding("down"),) * LONGEST_WAIT


class Move(NamedTuple):
    inputs: tuple[Controls, ...]
    cost: float
    until: Callable[[], bool] | None = None  # ends it early
    otherwise: "Move | None" = None  # to try if this one hurts


def usual_moves(hero: Hero, near: Sequence[Entity], ticks: int) -> Iterator[Move]:
    """Those tried from every position."""
    is_standing = hero.has_landed()
    can_jump = (
        is_standing
        or hero.controller.coyote_time > 1
        or hero.controller.air_jumps
        or hero.controller.wall_side()
    )
    is_holding = hero.controls.jump and not is_standing
    foes = [each for each in near if _is_foe(each) and abs(each.y - hero.y) < 48]
    for way in (hero.facing, -hero.facing, 0):
        if way or not is_standing:
            yield _move(hero, way, ticks, jump=is_holding)
        elif foes:
            yield _move(hero, way, WAITS[0])
        if is_holding and hero.controller.jump_hold_ticks > 2:
            yield _move(hero, way, ticks)
        if (
            can_jump
            and hero.controller.has_headroom()
            and (hero.velocity_y > -120 or hero.controller.wall_side())
        ):
            yield _move(hero, way, ticks, press="jump")
        if way and is_standing and _faces_tunnel(hero, way):
            yield _move(hero, way, 2 * ticks, down=True)
    for platform in filter(hero.stands_on, _ferries(near)):
        yield _wait(partial(_stops, platform))
    if is_standing and hero.fits(0, 1):
        yield _move(hero, 0, ticks, down=True, press="jump")
    if foes and hero.state not in ("attack", "shoot"):
        foe = min(foes, key=lambda each: abs(each.x - hero.x))
        way, gap = (1 if foe.x > hero.x else -1), abs(foe.x - hero.x) - foe.half_width
        if gap < SPOON_RANGE:
            yield _move(hero, way, 10, jump=is_holding, press="attack")
        elif gap < SHOT_RANGE and is_standing and not hero.cooldown:
            yield _move(hero, way, min(gap // Shot.speed + 2, 24), press="shoot")


def patient_moves(hero: Hero, near: Sequence[Entity], ticks: int) -> Iterator[Move]:
    """Those tried only when the search comes back to a position."""
    if not hero.has_landed():
        return
    for way in (-1, 1):
        yield _move(hero, way, ticks // 2)
    for wait in WAITS if near else WAITS[:1]:
        yield _move(hero, 0, wait)
    if any(not each.is_platform or hero.stands_on(each) for each in near):
        for way in (-1, 0, 1):
            yield _move(hero, way, 24, down=True)


def long_waits(hero: Hero, near: Sequence[Entity]) -> Iterator[Move]:
    """Those that take seconds, and so are tried only now and then."""
    for platform in sorted(_ferries(near), key=lambda it: distance_to_territory(hero, it))[:2]:
        yield _wait(partial(_stops, platform))
        if not hero.stands_on(platform):
            yield _wait(partial(_comes, platform, hero))
    for block in near:
        if block.is_platform and block.is_busy() and hero.stands_on(block):
            yield Move(_STILL, STEER, hero.controller.is_airborne)


def distance_to_territory(hero: Hero, entity: Entity) -> int:
    left, top, right, bottom = entity.territory()
    return max(left - hero.x, hero.x - right, top - hero.y, hero.y - bottom, 0)


def _ferries(near: Sequence[Entity]) -> list[Platform]:
    return [each for each in near if isinstance(each, Platform) and each.has_route()]


def _wait(make_until: Callable[[], Callable[[], bool]]) -> Move:
    """Standing if that is safe, or else ducking under shots and spikes."""
    return Move(_STILL, STEER, make_until(), Move(_DUCKED, STEER, make_until()))


def _stops(platform: Platform) -> Callable[[], bool]:
    legs = platform.legs  # it replaces them when it turns back
    return lambda: platform.legs is not legs


def _comes(platform: Platform, hero: Hero) -> Callable[[], bool]:
    """Whether it is a jump away and coming nearer, or else as near as it comes."""

    def gap() -> int:
        return max(abs(platform.x - hero.x) - platform.half_width, 0) + abs(platform.y - hero.y)

    last, is_coming = gap(), False

    def has_come() -> bool:
        nonlocal last, is_coming
        before, last = last, gap()
        is_coming = is_coming or last < before
        return is_coming and (last > before or last < JUMP_AWAY)

    return has_come


def _move(hero: Hero, way: int, ticks: int, press: str = "", **held: bool) -> Move:
    before = hero.controls
    controls = BUTTONS.holding(*{-1: ["left"], 0: [], 1: ["right"]}[way], *filter(held.get, held))
    cost = STEER * abs(way - before.horizontal)
    if not press:
        return Move((controls,) * ticks, cost)
    pressed = BUTTONS.holding(*controls.actions, press)
    release = (controls,) if getattr(before, press) else ()
    return Move((*release, *(pressed,) * ticks), cost + (JUMP if press == "jump" else BLOW))


def _is_foe(entity: Entity) -> bool:
    return type(entity).strike is not Entity.strike and entity.state != "defeated"


def _faces_tunnel(hero: Hero, way: int) -> bool:
    """Whether just ahead there is room to crawl but not to stand."""
    left, _, right, feet = hero.box
    left, right = (left, right + 8) if way > 0 else (left - 8, right)
    world, back = hero.world, feet - tuning.LOW_HEIGHT
    overhead = (left, feet - tuning.HEIGHT, right, back)
    is_low = world.space.has_solid(*overhead) or world.terrain.hazards.touches(*overhead)
    return is_low and not world.space.has_solid(left, back, right, feet)
