"""Sprite sheets, animated by state.

A sheet is a PNG file with one row of frames for each animation. A JSON file of the same name
says what the rows are called:

    {"animations": ["idle", "move", "jump"]}

Frames are then square, stand on the middle of their bottom edge, and end at the row's last
picture. They face right. With no JSON file the sheet is one row, used for every state,
or one picture if it doesn't cut into squares. To say more:

    {"size": [32, 24], "anchor": [16, 22],
     "animations": {"idle": {"ticks": 12}, "jump": {"ticks": [4, 8], "loop": false, "row": 2}}}
"""

import json
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from ..fsm import StateMachine
from .errors import InputError
from .surfaces import stretched, with_alpha
from .units import TICKS_PER_SECOND

FRAME_TICKS = 6  # how long a frame shows, unless its sheet says
FADED_ALPHA = 120
SHEET_KEYS = ("animations", "size", "anchor")
ANIMATION_KEYS = ("ticks", "loop", "row")
STAND_IN_COLOUR = (224, 133, 64)
ICON_SIDE = 12  # pixels: the box that stands in for a missing icon


class Frame:
    """One picture, and where its top left lies from the point that it is drawn at."""

    def __init__(self, image: Surface, dx: int, dy: int) -> None:
        used = image.get_bounding_rect()  # most of a frame is empty, so keep only the rest
        self.image = image.subsurface(used).copy()
        self.dx = dx + used.x
        self.dy = dy + used.y

    def draw(self, canvas: Surface, x: int, y: int) -> None:
        canvas.blit(self.image, (x + self.dx, y + self.dy))

    def reach(self) -> int:
        """How far it extends from the point that it is drawn at, in any direction."""
        return max(-self.dx, -self.dy, self.dx + self.image.width, self.dy + self.image.height)

    def mirrored(self) -> "Frame":
        image = pygame.transform.flip(self.image, True, False)
        return Frame(image, -self.dx - image.width, self.dy)

    def squashed(self, stretch: float) -> "Frame":
        """Taller and thinner by a share, or the reverse, about its feet."""
        across = 1 - stretch
        along = 1 + stretch
        width = round(self.image.width * across)
        height = round(self.image.height * along)
        bottom = round((self.dy + self.image.height) * along)
        image = pygame.transform.scale(self.image, (width, height))
        return Frame(image, round(self.dx * across), bottom - height)

    def enlarged(self, extra_width: int, extra_height: int, edge: int) -> "Frame":
        """Larger about its feet, by repeating all but `edge` pixels at each side."""
        if 0 in self.image.size:
            return self
        return _enlarged(self, extra_width, extra_height, edge)

    def whitened(self) -> "Frame":
        image = self.image.copy()
        image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        return Frame(image, self.dx, self.dy)

    def faded(self) -> "Frame":
        image = self.image.copy()
        image.fill((255, 255, 255, FADED_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
        return Frame(image, self.dx, self.dy)


class Animation:
    """Frames, each shown for a number of ticks."""

    def __init__(self, frames: list[Frame], ticks: list[int], loops: bool) -> None:
        self._frames = frames
        self._ends = list(accumulate(ticks))
        self._loops = loops
        self.length = self._ends[-1]
        self.reach = max(frame.reach() for frame in frames)

    def at(self, tick: int, facing: int = 1) -> Frame:
        tick = tick % self.length if self._loops else min(tick, self.length - 1)
        frame = self._frames[bisect_right(self._ends, tick)]
        return _mirrored(frame) if facing < 0 else frame


Sheet = dict[str, Animation]


class Sprites:
    """The sheets in one folder, by name: `sprites["hero"]["idle"]`. Each loads on first use."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sheets: dict[str, Sheet] = {}

    def __getitem__(self, name: str) -> Sheet:
        """A sheet that doesn't exist is empty."""
        if name not in self._sheets:
            path = self._folder / f"{name}.png"
            self._sheets[name] = load_sheet(path) if path.is_file() else {}
        return self._sheets[name]

    def load_all(self) -> None:
        """All at once, so that none is loaded in mid-jump."""
        for path in self._folder.glob("*.png"):
            self[path.stem]  # looking a sheet up loads it

    def reaches(self) -> dict[str, int]:
        """For each loaded sheet, the greatest `reach` of any of its frames."""
        return {
            name: max((animation.reach for animation in sheet.values()), default=0)
            for name, sheet in self._sheets.items()
        }

    def icon(self, name: str) -> Frame:
        """A sheet's first picture, whatever its rows are called, or else a plain box."""
        first = next(iter(self[name].values()), None)
        return first.at(0) if first else stand_in(ICON_SIDE, ICON_SIDE)

    def animation(
        self, name: str, machine: StateMachine[Any], variant: str = ""
    ) -> Animation | None:
        """STATE_VARIANT, or STATE, or a parent state's, or the first: a new state shows at once."""
        sheet = self[name]
        current = machine.current.name
        if found := sheet.get(f"{current}_{variant}") or sheet.get(current):
            return found
        for state in reversed(machine.path):
            if state.name in sheet:
                return sheet[state.name]
        return next(iter(sheet.values()), None)

    def frame(
        self, name: str, machine: StateMachine[Any], facing: int = 1, variant: str = ""
    ) -> Frame | None:
        """The picture for a machine's state and timer, or None if there is no such sheet."""
        animation = self.animation(name, machine, variant)
        ticks = round(machine.time_in_state * TICKS_PER_SECOND)
        return animation.at(ticks, facing) if animation else None


@lru_cache(maxsize=128)
def _mirrored(frame: Frame) -> Frame:
    """Made when it is needed, as a copy of every frame would double the memory."""
    return frame.mirrored()


@lru_cache(maxsize=128)
def _enlarged(frame: Frame, extra_width: int, extra_height: int, edge: int) -> Frame:
    width = max(frame.image.width + extra_width, 1)
    height = max(frame.image.height + extra_height, 1)
    image = stretched(frame.image, width, height, edge)
    return Frame(image, frame.dx - extra_width // 2, frame.dy - extra_height)


@lru_cache(maxsize=16)
def stand_in(width: int, height: int) -> Frame:
    """A plain box, for something that has no art yet."""
    image = Surface((width, height), 0, 32)
    image.fill(STAND_IN_COLOUR)
    pygame.draw.rect(image, "black", image.get_rect(), 1)
    return Frame(image, -width // 2, -height)


def load_sheet(path: Path) -> Sheet:
    """Cut up a PNG file, as the JSON file beside it describes."""
    try:
        image = pygame.image.load(path)
    except pygame.error as error:
        raise InputError(f"{path}: {error}. Save it again as a PNG file.") from None
    notes = path.with_suffix(".json")
    try:
        description = json.loads(notes.read_bytes()) if notes.is_file() else {}
        return _cut_sheet(image, **_checked(description, "the file", SHEET_KEYS))
    except (ValueError, TypeError) as error:
        example = '{"size": [16, 16], "animations": ["idle", "move"]}'
        raise InputError(f"{notes}: {error}. Describe the sheet like this: {example}") from None


def _cut_sheet(
    image: Surface,
    animations: list[str] | dict[str, dict[str, Any]] | None = None,
    size: tuple[int, int] | None = None,
    anchor: tuple[int, int] | None = None,
) -> Sheet:
    if isinstance(animations, str):
        raise ValueError("'animations' must be a list of names, in square brackets")
    if not isinstance(animations, dict):
        animations = {name: {} for name in animations or ["any"]}
    width, height = _pair(size or _frame_size(image, max(len(animations), 1)), "size")
    anchor_x, anchor_y = _pair(anchor or (width // 2, height), "anchor")
    if width < 1 or height < 1:
        raise ValueError("a frame must be at least one pixel wide and high")

    def cut_row(
        name: str, row: int, ticks: int | list[int] = FRAME_TICKS, loop: bool = True
    ) -> Animation:
        if (row + 1) * height > image.height:
            raise ValueError(f"the row of '{name}' is below the bottom of the picture")
        lefts = range(0, image.width - width + 1, width)
        cells = [image.subsurface(left, row * height, width, height) for left in lefts]
        if isinstance(ticks, int):
            ticks = [ticks] * _count_pictures(cells)
        if not isinstance(ticks, list):
            raise ValueError(f"the ticks of '{name}' must be a whole number, or a list of them")
        if not 0 < len(ticks) <= len(cells) or min(ticks) < 1:
            raise ValueError(f"'{name}' needs 1 to {len(cells)} frames, each of a tick or more")
        frames = [Frame(with_alpha(cell), -anchor_x, -anchor_y) for cell in cells[: len(ticks)]]
        return Animation(frames, ticks, loop)

    sheet = {}
    for row, (name, given) in enumerate(animations.items()):
        details: dict[str, Any] = {"row": row} | _checked(given, f"'{name}'", ANIMATION_KEYS)
        sheet[name] = cut_row(name, **details)
    return sheet


def _frame_size(image: Surface, rows: int) -> tuple[int, int]:
    """Square if that cuts the picture exactly. A lone row that isn't squares is one frame."""
    side = image.height // rows
    if side * rows == image.height:
        if image.width % side == 0:
            return side, side
        if rows == 1 or image.width < side:
            return image.width, side
    raise ValueError(
        f"a picture of {image.width} by {image.height} pixels is not {rows} rows of square "
        "frames. Name every row, or give the frames' size"
    )


def _pair(given: object, key: str) -> tuple[int, int]:
    match given:
        case [int(across), int(down)]:
            return across, down
    raise ValueError(f"'{key}' must be two whole numbers, in square brackets")


def _checked(given: object, place: str, keys: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise ValueError(f"{place} must be an object, in braces")
    for key in given:
        if key not in keys:
            raise ValueError(f"{place} has '{key}', which is not one of {', '.join(keys)}")
    return given


def _count_pictures(cells: list[Surface]) -> int:
    """Up to the last that isn't empty."""
    drawn = [number for number, cell in enumerate(cells, 1) if with_alpha(cell).get_bounding_rect()]
    return max(drawn, default=1)
