"""Turn the `.art` files in assets/source/pictures into pictures. docs/assets.md has the format."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

Grid = list[str]
CLEAR = "."
FONT_SHEET_WIDTH = 256


@dataclass
class Picture:
    grid: Grid
    index: dict[str, object] = field(default_factory=dict)  # saved beside it as JSON


@dataclass
class Block:
    """A line at the left margin, and the indented lines under it."""

    place: str
    words: list[str]
    lines: list[str]


def read_blocks(path: Path) -> Iterator[Block]:
    blocks: list[Block] = []
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if line[0].isspace():
            blocks[-1].lines.append(line.strip())
        else:
            blocks.append(Block(f"{path}:{number}", line.split(), []))
    for block in blocks:
        if block.words[0] == "use":
            yield from read_blocks(path.with_name(block.words[1]))
        else:
            yield block


def paste(canvas: Grid, part: Grid, x: int, y: int) -> None:
    width = len(canvas[0])
    for row, line in enumerate(part, y):
        if 0 <= row < len(canvas):
            over = (CLEAR * x + line if x >= 0 else line[-x:]).ljust(width, CLEAR)
            pairs = zip(canvas[row], over, strict=False)
            canvas[row] = "".join(old if new == CLEAR else new for old, new in pairs)


def outlined(grid: Grid, colour: str) -> Grid:
    """`grid` inside a border of one pixel, which makes it two wider and taller."""
    shadow = ["".join(CLEAR if pixel == CLEAR else colour for pixel in line) for line in grid]
    canvas = blank(len(grid[0]) + 2, len(grid) + 2)
    for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
        paste(canvas, shadow, x, y)
    paste(canvas, grid, 1, 1)
    return canvas


def blank(width: int, height: int) -> Grid:
    return [CLEAR * width] * height


def altered(grid: Grid, option: str) -> Grid:
    match option.split("="):
        case ["flip"]:
            return [line[::-1] for line in grid]
        case ["upend"]:
            return grid[::-1]
        case ["turn"]:
            return ["".join(column) for column in zip(*grid[::-1], strict=True)]
        case ["outline", colour]:
            return outlined(grid, colour)
        case ["swap", colours]:
            old, new = colours.split(">")
            return [line.translate(str.maketrans(old, new)) for line in grid]
        case ["fill", size]:
            width, height = map(int, size.split("x"))
            return [(grid[row % len(grid)] * width)[:width] for row in range(height)]
    raise ValueError(f"unknown option '{option}'. Use flip, upend, turn, outline, swap or fill")


class ArtFile:
    """The parts and pictures that one `.art` file defines."""

    def __init__(self, path: Path, palette: dict[str, bytes]) -> None:
        self.palette = palette
        self.parts: dict[str, Grid] = {}
        self.pictures: dict[str, Picture] = {}
        for block in read_blocks(path):
            try:
                self._read(block)
            except ValueError as error:
                raise SystemExit(f"{block.place}: {error}") from None

    def _read(self, block: Block) -> None:
        match block.words:
            case ["grid", name]:
                self.parts[name] = self._grid(block.lines)
            case ["part", name, width, height]:
                self.parts[name] = self._compose(int(width), int(height), block.lines)
            case ["picture", name, width, height]:
                self.pictures[name] = Picture(self._compose(int(width), int(height), block.lines))
            case ["sheet", name, width, height, x, y]:
                size, anchor = (int(width), int(height)), (int(x), int(y))
                self.pictures[name] = self._sheet(size, anchor, block.lines)
            case ["font", name, height]:
                self.pictures[name] = self._font(int(height), block.lines)
            case _:
                raise ValueError("expected use, grid, part, picture, sheet or font, with its sizes")

    def _grid(self, lines: list[str]) -> Grid:
        if unknown := set("".join(lines)) - set(self.palette):
            raise ValueError(f"colours {sorted(unknown)} are not in palette.txt")
        width = max(map(len, lines))
        return [line.ljust(width, CLEAR) for line in lines]

    def _part(self, name: str, options: list[str]) -> Grid:
        if name not in self.parts:
            raise ValueError(f"no part is called '{name}'. Define it before its first use")
        grid = self.parts[name]
        for option in options:
            grid = altered(grid, option)
        return grid

    def _compose(self, width: int, height: int, lines: list[str]) -> Grid:
        canvas = blank(width, height)
        for placement in ",".join(lines).split(","):
            if placement.strip():
                name, x, y, *options = placement.split()
                paste(canvas, self._part(name, options), int(x), int(y))
        return canvas

    def _sheet(self, size: tuple[int, int], anchor: tuple[int, int], lines: list[str]) -> Picture:
        """One animation a row: a line `NAME loop|once`, then a line `TICKS: parts` a frame."""
        animations: dict[str, dict[str, object]] = {}
        rows: list[list[Grid]] = []
        ticks: list[int] = []
        for line in lines:
            if ":" in line:
                duration, placements = line.split(":")
                ticks.append(int(duration))
                rows[-1].append(self._compose(*size, [placements]))
            else:
                name, mode = line.split()
                ticks = []
                animations[name] = {"row": len(rows), "loop": mode == "loop", "ticks": ticks}
                rows.append([])
        width = size[0] * max(map(len, rows))
        grid = [
            "".join(line).ljust(width, CLEAR) for row in rows for line in zip(*row, strict=True)
        ]
        return Picture(grid, {"size": size, "anchor": anchor, "animations": animations})

    def _font(self, height: int, lines: list[str]) -> Picture:
        """A line `CHARACTER PART` a glyph; the character may be written `U+0020`."""
        glyphs: dict[str, tuple[int, int, int]] = {}
        canvas, x = blank(FONT_SHEET_WIDTH, height), 0
        for line in lines:
            character, name, *options = line.split()
            glyph = self._part(name, options)
            if x + len(glyph[0]) > FONT_SHEET_WIDTH:
                canvas, x = canvas + blank(FONT_SHEET_WIDTH, height), 0
            paste(canvas, glyph, x, len(canvas) - height)
            character = chr(int(character[2:], 16)) if character.startswith("U+") else character
            glyphs[character] = (x, len(canvas) - height, len(glyph[0]))
            x += len(glyph[0]) + 1
        return Picture(canvas, {"height": height, "glyphs": glyphs})


def read_palette(path: Path) -> dict[str, bytes]:
    lines = [line.split() for line in path.read_text("utf-8").splitlines()]
    colours = {words[0]: words[1] for words in lines if words and words[0] != "#"}
    return {CLEAR: bytes(4)} | {key: bytes.fromhex(f"{rgb}ff") for key, rgb in colours.items()}


def render(source: Path, pattern: str = "*") -> Iterator[tuple[str, Image.Image, str]]:
    """Each picture's name, its image, and its index as JSON (empty if it needs none)."""
    palette = read_palette(source / "palette.txt")
    for path in sorted((source / "pictures").rglob(f"{pattern}.art")):
        for name, picture in ArtFile(path, palette).pictures.items():
            pixels = b"".join(palette[key] for line in picture.grid for key in line)
            image = Image.frombytes("RGBA", (len(picture.grid[0]), len(picture.grid)), pixels)
            yield name, image, json.dumps(picture.index) + "\n" if picture.index else ""


def build(assets: Path, pattern: str = "*") -> Iterator[Path]:
    for name, image, index in render(assets / "source", pattern):
        path = assets / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)
        if index:
            path.with_suffix(".json").write_text(index, "utf-8")
        yield path
