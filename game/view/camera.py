"""The camera. It works in whole pixels measured from the hero, so the hero never jitters."""

import math

from game.engine.physics import Box
from game.engine.physics.body import approach
from game.engine.simulation import Entity
from game.engine.units import TILE
from game.view.canvas import HEIGHT, MIDDLE, WIDTH
from game.world.projectiles import Projectile
from game.world.screen_reach import SURELY_ON_SCREEN
from game.world.world import World

LOOK_AHEAD = 40
LOOK_AHEAD_RATE = 0.3  # pixels gained for each pixel that the hero runs
BOSS_LEAN = 200
LEAD_SPEED = 3  # pixels a tick, at most
# Where the hero's feet are on the canvas: at rest, and at the top of the dead zone.
REST_Y, DEAD_ZONE_Y = 180, 108
HIGHEST_Y, LOWEST_Y = SURELY_ON_SCREEN[1] + 24, HEIGHT - SURELY_ON_SCREEN[1]
LOOK_DOWN, LOOK_DOWN_TICKS = 64, 30
PLUNGE = 16  # this far below rest, a fall is a long one
EASE = 0.1
MAX_SHAKE = 4


def between(before: int, now: int, blend: float) -> int:
    return before + round((now - before) * blend)


class Camera:
    def __init__(self, world: World) -> None:
        self._world = world
        self._lead = 0.0
        self._shake = 0.0
        self._ticks = 0
        self._is_plunging = False
        self._rooms: dict[Entity, float | None] = {}  # each boss's, measured once
        self.cut()

    def cut(self) -> None:
        """Jump straight to the hero."""
        hero = self._world.hero
        self._hero_x, self._hero_y, self._was_grounded = hero.x, hero.y, False
        self._top = self._inside_y(hero.y - REST_Y)
        self._now = self._before = (hero.x, round(self._lead), self._top)

    def shake(self, pixels: float) -> None:
        self._shake = min(max(self._shake, pixels), MAX_SHAKE)

    def hold(self) -> None:
        """A tick passes in which nothing moves."""
        self._before = self._now
        self._ticks += 1
        self._shake = max(self._shake - 0.2, 0)

    def follow(self) -> None:
        self.hold()
        hero = self._world.hero
        self._lead = approach(self._lead, self._wanted_lead(), LEAD_SPEED)
        if hero.is_alive():
            self._follow_y()
        self._hero_x, self._hero_y, self._was_grounded = hero.x, hero.y, hero.controller.on_ground
        self._now = (hero.x, round(self._lead), self._top)

    def position(self, blend: float = 1, shakes: bool = True) -> tuple[int, int]:
        """The canvas's top left in map pixels, `blend` of the way through the last tick."""
        hero_x, lead, top = map(between, self._before, self._now, [blend] * 3)
        time, shake = self._ticks + blend, self._shake * shakes
        left = hero_x + lead - MIDDLE + round(shake * math.sin(time * 1.1))
        return self._inside_x(left), self._inside_y(top + round(shake * math.cos(time * 0.8)))

    def _wanted_lead(self) -> float:
        """Ahead of a running hero, or in a boss fight towards the middle of the action."""
        world, hero = self._world, self._world.hero
        boss = next((body for body in world.roster.actors if body.gauge() is not None), None)
        if boss is None:
            ran = (hero.x - self._hero_x) * LOOK_AHEAD_RATE
            return min(max(self._lead + ran, -LOOK_AHEAD), LOOK_AHEAD)
        # Leaning must not hide anything that the world takes to be on screen, such as a turret.
        (width, height), room = SURELY_ON_SCREEN, MIDDLE - TILE
        near = world.entities_in(
            Box(hero.x - width, hero.y - height, hero.x + width, hero.y + height)
        )
        places = [each.x - hero.x for each in near if not isinstance(each, Projectile)]
        if boss not in self._rooms:
            self._rooms[boss] = self._middle_of_room(boss)
        focus = self._rooms[boss] or (boss.x + hero.x) / 2
        lean = min(max(focus - hero.x, -BOSS_LEAN), BOSS_LEAN)
        return min(max(lean, max(places, default=0) - room), min(places, default=0) + room)

    def _middle_of_room(self, boss: Entity) -> float | None:
        """If walls on both sides make the boss's room no wider than the canvas."""
        (x, y), is_blocked = boss.home, self._world.space.is_blocked

        def wall(side: int) -> int:
            places = range(x, x + side * WIDTH, side * TILE // 2)
            return next((at for at in places if is_blocked(at, y - 9, at + 1, y - 8)), places.stop)

        left, right = wall(-1), wall(1)
        return (left + right) / 2 if right - left <= WIDTH else None

    def _follow_y(self) -> None:
        hero = self._world.hero
        if hero.controller.on_ground and self._was_grounded and self._hero_y - self._top == REST_Y:
            self._top += hero.y - self._hero_y  # ride a lift in step
        feet = hero.y - self._top
        self._is_plunging = hero.velocity_y > 0 and (self._is_plunging or feet > REST_Y + PLUNGE)
        if hero.controller.on_ground:
            peers = hero.state == "duck" and hero.ticks_in_state > LOOK_DOWN_TICKS
            wanted = REST_Y - LOOK_DOWN * peers
        elif self._is_plunging:
            wanted = REST_Y - round(hero.velocity_y / 4)  # show more of where a long fall ends
        else:
            wanted = min(max(feet, DEAD_ZONE_Y), REST_Y)
        gap = feet - wanted
        top = self._top + int(math.copysign(math.ceil(abs(gap) * EASE), gap))
        self._top = self._inside_y(min(max(top, hero.y - LOWEST_Y), hero.y - HIGHEST_Y))

    def _inside_x(self, left: int) -> int:
        least, most = self._world.terrain.grid.left, self._world.terrain.grid.right - WIDTH
        return (least + most) // 2 if most < least else min(max(left, least), most)

    def _inside_y(self, top: int) -> int:
        """A map lower than the canvas stands on its bottom edge."""
        return min(max(top, self._world.terrain.grid.top), self._world.terrain.grid.bottom - HEIGHT)
