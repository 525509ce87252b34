"""What is not in the map: the default sky, and the weather."""

import math
import random
from functools import cache
from typing import NamedTuple

from pygame import Surface

from game.view.canvas import FLAME, GOLD, HEIGHT, MIST, SLATE, SNOW, WATER, WIDTH, Colour
from game.view.sprites import picture

SKY_PARALLAX = (0, 0.1, 0.25, 0.45)


class Weather(NamedTuple):
    motes: int
    vx: float  # pixels a second
    vy: float
    sway: float
    far: tuple[Colour, int, int]  # a mote's colour, width and height
    near: tuple[Colour, int, int]


WEATHERS = {
    "snow": Weather(60, -9, 24, 7, (MIST, 1, 1), (SNOW, 2, 2)),
    "drips": Weather(14, 0, 150, 0, (SLATE, 1, 2), (WATER, 1, 3)),
    "embers": Weather(28, 5, -20, 9, (FLAME, 1, 1), (GOLD, 1, 2)),
}


def draw_sky(canvas: Surface, camera_x: float) -> None:
    for index, factor in enumerate(SKY_PARALLAX):
        layer, x = picture(f"backdrops/garden-{index}"), -round(camera_x * factor) % WIDTH
        canvas.fblits([(layer, (x - WIDTH, 0)), (layer, (x, 0))])


def draw_weather(canvas: Surface, name: str, camera_x: int, camera_y: int, seconds: float) -> None:
    """Each mote's place is a function of the time, so there is nothing to update or rewind."""
    if weather := WEATHERS.get(name):
        across, down = weather.vx * seconds - camera_x, weather.vy * seconds - camera_y
        blits = []
        for image, x, y, depth in _motes(weather):
            x += across * depth + weather.sway * math.sin(seconds + y)
            blits.append((image, (x % WIDTH, (y + down * depth) % HEIGHT)))
        canvas.fblits(blits)


@cache
def _motes(weather: Weather) -> list[tuple[Surface, float, float, float]]:
    between, motes = random.Random(1).uniform, []
    far, near = _speck(*weather.far), _speck(*weather.near)
    for _ in range(weather.motes):
        x, y, depth = between(0, WIDTH), between(0, HEIGHT), between(0.6, 1.3)
        motes.append((near if depth > 1.1 else far, x, y, depth))
    return motes


def _speck(colour: Colour, width: int, height: int) -> Surface:
    image = Surface((width, height), 0, 32)
    image.fill(colour)
    return image
