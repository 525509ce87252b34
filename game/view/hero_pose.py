"""Which picture shows the hero."""

from game.engine.sprites import Frame
from game.view.sprites import SPRITES
from game.world.world import World

HERO_SHEETS = {"cold": "hero", "warm": "hero_warm", "boiling": "hero_boiling"}


def hero_pose(world: World, overtime: int = 0) -> Frame:
    """One machine picks the sheet, and the other the animation."""
    hero = world.hero
    sheet = HERO_SHEETS[hero.heat.current.name]
    if world.outcome == "won":
        return SPRITES[sheet]["cheer"].at(overtime, hero.facing)
    animation = SPRITES.animation(sheet, hero.machine, hero.variant())
    assert animation is not None  # every sheet of the hero's is shipped
    return animation.at(hero.ticks_in_state + overtime, hero.facing)
