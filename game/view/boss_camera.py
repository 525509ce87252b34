"""Where the camera looks in a boss fight."""

from game.engine.physics import Box
from game.engine.simulation import Entity
from game.engine.units import TILE
from game.view.canvas import WIDTH
from game.world.projectiles import Projectile
from game.world.screen_reach import SURELY_ON_SCREEN
from game.world.world import World

KNEE_HEIGHT = 9  # where a room's walls are looked for, above the boss's feet


def middle_of_room(world: World, boss: Entity) -> float | None:
    """If walls on both sides make the boss's room no wider than the canvas."""
    x, floor = boss.home
    y = floor - KNEE_HEIGHT

    def wall(side: int) -> int:
        places = range(x, x + side * WIDTH, side * TILE // 2)
        walls = (at for at in places if world.space.is_blocked(at, y, at + 1, y + 1))
        return next(walls, places.stop)

    left = wall(-1)
    right = wall(1)
    return (left + right) / 2 if right - left <= WIDTH else None


def must_stay_in_view(world: World) -> Box:
    """Leaning must not hide anything that the world takes to be on screen, such as a turret."""
    hero = world.hero
    width, height = SURELY_ON_SCREEN
    near = world.entities_in(Box(hero.x - width, hero.y - height, hero.x + width, hero.y + height))
    places = [hero.x, *(each.x for each in near if not isinstance(each, Projectile))]
    return Box(min(places) - TILE, hero.y, max(places) + TILE, hero.y)
