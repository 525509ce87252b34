"""The text of a map's title, signs and leaves: how it is fitted, and when it cannot be."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.engine.input import Devices
from game.engine.simulation import Level, Spawn
from game.engine.text import with_keys
from game.engine.units import TICKS_PER_SECOND
from game.view.canvas import WIDTH
from game.view.text import FONT
from game.world.controls import BUTTONS
from game.world.props.leaf import Leaf
from game.world.props.sign import Sign

if TYPE_CHECKING:
    from game.engine.maps.levels.draft import Draft

TITLE_WIDTH = WIDTH - 24
LARGE_TITLE_LINES = 2
SMALL_TITLE_LINES = 3

SIGN_WIDTH = 190
PAGE_LINES = 5
MOST_PAGES = 8
PAGE_TICKS = 7 * TICKS_PER_SECOND

# The map screen gives one line to a leaf's title or its hint.
LEAF_WIDTH = 300

LETTERS_LOOKED_UP = 2000

Lines = tuple[str, ...]


def title_lines(title: str) -> tuple[Lines, int]:
    """Its lines, and the scale to draw them at."""
    large = FONT.wrap(title, TITLE_WIDTH // 2, LARGE_TITLE_LINES + 1)
    if len(large) <= LARGE_TITLE_LINES:
        return large, 2
    return FONT.wrap(title, TITLE_WIDTH, SMALL_TITLE_LINES), 1


def sign_page(text: str, ticks: int) -> Lines:
    """What shows when a sign has been read for so long. The pages turn by themselves."""
    lines = FONT.wrap(text, SIGN_WIDTH, MOST_PAGES * PAGE_LINES)
    if len(lines) <= PAGE_LINES + 1:  # it needs no line for a page number
        return lines
    pages = [lines[first : first + PAGE_LINES] for first in range(0, len(lines), PAGE_LINES)]
    index = ticks // PAGE_TICKS % len(pages)
    return (*pages[index], f"{index + 1} / {len(pages)}")


def find_fonts(level: Level) -> None:
    """Looking through the computer's fonts takes a moment, so do it before play begins."""
    texts = map(_text_of, level.spawns)
    FONT.undrawable("".join([level.title, *texts])[:LETTERS_LOOKED_UP])


def warn_of_unfit_text(draft: "Draft") -> None:
    """For `check`: a title, a sign or a leaf's text that would be cut off, or show as boxes."""
    for problem in _problems(draft.level.title, TITLE_WIDTH, SMALL_TITLE_LINES):
        draft.document.place.warn(f"the title {problem}")
    labels = Devices(BUTTONS).labels()
    for entity in draft.entities:
        text = with_keys(_text_of(entity.spawn), labels)
        for problem in _problems(text, SIGN_WIDTH, MOST_PAGES * PAGE_LINES):
            entity.place.warn(f"the text {problem}")
        for name in ("title", "hint") if entity.spawn.kind == Leaf.kind else ():
            for problem in _problems(str(entity.spawn.properties.get(name, "")), LEAF_WIDTH, 1):
                entity.place.warn(f"the {name} {problem}")


def _text_of(spawn: Spawn) -> str:
    return str(spawn.properties.get("text", "")) if spawn.kind == Sign.kind else ""


def _problems(text: str, width: int, most_lines: int) -> Iterator[str]:
    shown = FONT.wrap(text, width, most_lines)
    if shown != FONT.wrap(text, width, most_lines + 1):
        room = "one line that fits" if most_lines == 1 else f"{most_lines} lines that fit"
        yield f"is longer than the {room}, so its end is cut off. Shorten it."
    if missing := FONT.undrawable("".join(shown)):
        yield (
            f"has letters that no font on this computer can draw, such as U+{ord(missing[0]):04X} "
            f"'{missing[0]}', so they show as boxes. Install a font that has them, or reword it."
        )
