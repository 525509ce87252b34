"""Pictures and sprite sheets from assets/, loaded on first use."""

import json
from bisect import bisect_right
from functools import cache
from itertools import accumulate

import pygame
from pygame import Surface

from game.paths import assets_folder
from game.view.canvas import clear_surface, with_alpha


@cache
def picture(name: str) -> Surface:
    return with_alpha(pygame.image.load(assets_folder() / f"{name}.png"))


class Frame:
    """One picture, and where its top left lies from the point that it is drawn at."""

    def __init__(self, image: Surface, dx: int, dy: int) -> None:
        used = image.get_bounding_rect()  # most of a frame is empty, so keep only the rest
        self.image, self.dx, self.dy = image.subsurface(used).copy(), dx + used.x, dy + used.y

    def draw(self, canvas: Surface, x: int, y: int) -> None:
        canvas.blit(self.image, (x + self.dx, y + self.dy))

    def mirrored(self) -> "Frame":
        image = pygame.transform.flip(self.image, True, False)
        return Frame(image, -self.dx - image.width, self.dy)


class Animation:
    def __init__(self, frames: list[Frame], ticks: list[int], loops: bool) -> None:
        self._frames = {1: frames, -1: [frame.mirrored() for frame in frames]}
        self._ends = list(accumulate(ticks))
        self._loops = loops
        self.length = self._ends[-1]

    def at(self, tick: int, facing: int = 1) -> Frame:
        tick = tick % self.length if self._loops else min(tick, self.length - 1)
        return self._frames[facing][bisect_right(self._ends, tick)]


@cache
def sheet(name: str) -> dict[str, Animation]:
    """A sheet's animations by name; none if there is no such sheet."""
    path = assets_folder() / "sprites" / f"{name}.json"
    if not path.is_file():
        return {}
    index = json.loads(path.read_text("utf-8"))
    image = pygame.image.load(path.with_suffix(".png"))  # not kept: the frames are far smaller
    (width, height), (x, y) = index["size"], index["anchor"]

    def cut(row: int, ticks: list[int], loop: bool) -> Animation:
        areas = [(column * width, row * height, width, height) for column in range(len(ticks))]
        frames = [Frame(with_alpha(image.subsurface(area)), -x, -y) for area in areas]
        return Animation(frames, ticks, loop)

    return {pose: cut(**entry) for pose, entry in index["animations"].items()}


@cache
def font_glyphs(name: str) -> dict[str, Surface]:
    index = json.loads((assets_folder() / f"{name}.json").read_text("utf-8"))
    return {
        letter: picture(name).subsurface(x, y, width, index["height"])
        for letter, (x, y, width) in index["glyphs"].items()
    }


def load_sheets() -> None:
    """All at once, so that none is loaded in mid-jump."""
    for path in (assets_folder() / "sprites").glob("*.json"):
        sheet(path.stem)


def draw_icon(canvas: Surface, name: str, x: int, y: int, tick: int = 0) -> None:
    """Centred on (x, y)."""
    sheet("icons")[name].at(tick).draw(canvas, x, y)


def stretched(image: Surface, width: int, height: int, edge: int) -> Surface:
    """Resize a frame or panel by keeping its edges and repeating what lies between them."""
    widened = _widened(image, width, edge)
    return pygame.transform.rotate(
        _widened(pygame.transform.rotate(widened, 90), height, edge), -90
    )


def _widened(image: Surface, width: int, edge: int) -> Surface:
    if width == image.width:
        return image
    result, middle = clear_surface(width, image.height), image.width - 2 * edge
    for x in range(edge, width - edge, middle):
        result.blit(image, (x, 0), (edge, 0, min(middle, width - edge - x), image.height))
    result.blit(image, (0, 0), (0, 0, edge, image.height))
    result.blit(image, (width - edge, 0), (image.width - edge, 0, edge, image.height))
    return result
