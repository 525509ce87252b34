"""Hearts, lives, coins, score, time, and the bars for the ember and the boss."""

from pygame import Rect, Surface

from game.view.canvas import CREAM, DANGER, FLAME, HEIGHT, INK, MIDDLE, MIST, NIGHT, WIDTH, Colour
from game.view.sprites import draw_icon
from game.view.text import clock, write
from game.world.hero.tuning import HEARTS
from game.world.world import EMBER_TICKS, World

TITLE_TICKS, TITLE_SLIDE_TICKS = 170, 20


def draw_hud(canvas: Surface, world: World, earlier_score: int = 0) -> None:
    hero = world.hero
    for heart in range(HEARTS):
        draw_icon(canvas, "heart" if heart < hero.health else "heart_empty", 14 + 15 * heart, 14)
    draw_icon(canvas, "life", 72, 13)
    write(canvas, f"\N{MULTIPLICATION SIGN}{hero.lives}", midleft=(81, 14))
    draw_icon(canvas, "coin", 112, 14)
    write(canvas, str(world.coins), midleft=(120, 14))
    write(canvas, f"{earlier_score + world.score:06}", CREAM, midright=(WIDTH - 8, 14))
    time = write(canvas, clock(world.ticks, hundredths=False), MIST, midright=(WIDTH - 58, 14))
    draw_icon(canvas, "clock", time.left - 8, 14)
    if world.ember_ticks:
        draw_icon(canvas, "ember", 14, 31, world.ticks)
        _draw_bar(canvas, Rect(24, 29, 64, 6), world.ember_ticks / EMBER_TICKS, FLAME)
    if (health := boss_health(world)) is not None:
        _draw_bar(canvas, Rect(MIDDLE - 82, HEIGHT - 18, 164, 8), health, DANGER)
    if world.ticks < TITLE_TICKS:
        leaving = max(world.ticks - TITLE_TICKS + TITLE_SLIDE_TICKS, 0)
        write(canvas, world.level.title, CREAM, 2, center=(MIDDLE, HEIGHT - 40 + leaving**2 // 6))


def boss_health(world: World) -> float | None:
    gauges = (body.gauge() for body in world.bodies)
    return next((gauge for gauge in gauges if gauge is not None), None)


def _draw_bar(canvas: Surface, area: Rect, share: float, colour: Colour) -> None:
    canvas.fill(INK, area)
    inside = area.inflate(-2, -2)
    canvas.fill(NIGHT, inside)
    filled = Rect(inside.topleft, (round(inside.width * share), inside.height))
    canvas.fill(colour, filled)
    canvas.fill(CREAM, (filled.topleft, (filled.width, 1)))
