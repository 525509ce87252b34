"""Hearts, lives, coins, score, time, and the bars for the ember and the boss."""

from functools import lru_cache

from pygame import Rect, Surface

from game.view.canvas import (
    CREAM,
    DANGER,
    FLAME,
    HEIGHT,
    INK,
    MIDDLE,
    MIST,
    NIGHT,
    WIDTH,
    Colour,
    clear_surface,
)
from game.view.panels import draw_panel
from game.view.sprites import draw_icon
from game.view.text import clock, write
from game.world.ember import EMBER_TICKS
from game.world.hero.tuning import HEARTS
from game.world.world import World

TITLE_TICKS, TITLE_SLIDE_TICKS = 170, 20


def draw_hud(canvas: Surface, world: World, earlier_score: int = 0) -> None:
    hero = world.hero
    score, time = earlier_score + world.score, clock(world.ticks, hundredths=False)
    canvas.blit(_top_row(hero.health, hero.lives, world.coins, score, time))
    if world.ember.ticks_left:
        draw_icon(canvas, "ember", 14, 31, world.ticks)
        _draw_bar(canvas, Rect(24, 29, 64, 6), world.ember.ticks_left / EMBER_TICKS, FLAME)
    if (health := boss_health(world)) is not None:
        bar = Rect(MIDDLE - 82, HEIGHT - 20, 164, 8)
        draw_panel(canvas, bar.inflate(16, 14))
        _draw_bar(canvas, bar, health, DANGER)
    if world.ticks < TITLE_TICKS:
        leaving = max(world.ticks - TITLE_TICKS + TITLE_SLIDE_TICKS, 0)
        write(canvas, world.level.title, CREAM, 2, center=(MIDDLE, HEIGHT - 40 + leaving**2 // 6))


def boss_health(world: World) -> float | None:
    gauges = (body.gauge() for body in world.roster.actors)
    return next((gauge for gauge in gauges if gauge is not None), None)


@lru_cache(maxsize=1)
def _top_row(health: int, lives: int, coins: int, score: int, time: str) -> Surface:
    row = clear_surface(WIDTH, 24)
    for heart in range(HEARTS):
        draw_icon(row, "heart" if heart < health else "heart_empty", 14 + 15 * heart, 14)
    draw_icon(row, "life", 72, 13)
    write(row, f"\N{MULTIPLICATION SIGN}{lives}", midleft=(81, 14))
    draw_icon(row, "coin", 112, 14)
    write(row, str(coins), midleft=(120, 14))
    write(row, f"{score:06}", CREAM, midright=(WIDTH - 8, 14))
    digits = write(row, time, MIST, midright=(WIDTH - 58, 14))
    draw_icon(row, "clock", digits.left - 8, 14)
    return row


def _draw_bar(canvas: Surface, area: Rect, share: float, colour: Colour) -> None:
    canvas.fill(INK, area)
    inside = area.inflate(-2, -2)
    canvas.fill(NIGHT, inside)
    filled = Rect(inside.topleft, (round(inside.width * share), inside.height))
    canvas.fill(colour, filled)
    canvas.fill(CREAM, (filled.topleft, (filled.width, 1)))
