"""The committed pictures, and the `.art` format."""

import json

import pytest
from PIL import Image

from tests.support import ROOT
from tools import pictures

ASSETS = ROOT / "assets"
PALETTE = "# Three colours\na ff0000\nb 00ff00\nc 0000ff\n"
HOOK = "grid hook\n  ab\n  a\n"


@pytest.fixture(scope="module")
def rendered():
    return list(pictures.render(ASSETS / "source"))


def built(suffix):
    paths = (path.relative_to(ASSETS) for path in ASSETS.rglob(f"*{suffix}"))
    return sorted(path.with_suffix("").as_posix() for path in paths)


def test_every_picture_has_exactly_one_source(rendered):
    assert rendered
    assert built(".png") == sorted(name for name, _, _ in rendered)
    assert built(".json") == sorted(name for name, _, index in rendered if index)


def test_every_picture_and_index_matches_its_source(rendered):
    stale = []
    for name, image, index in rendered:
        with Image.open(ASSETS / f"{name}.png") as saved:
            if (saved.size, saved.convert("RGBA").tobytes()) != (image.size, image.tobytes()):
                stale.append(f"{name}.png")
        if index and (ASSETS / f"{name}.json").read_text("utf-8") != index:
            stale.append(f"{name}.json")
    assert not stale, "run python -m tools.build_assets"


@pytest.fixture
def draw(tmp_path):
    """Build one picture, and return its rows as palette characters, and its index."""
    source = tmp_path / "source"
    (source / "pictures").mkdir(parents=True)
    (source / "palette.txt").write_text(PALETTE)
    (source / "pictures/parts.art").write_text(HOOK)
    keys = {tuple(rgba): key for key, rgba in pictures.read_palette(source / "palette.txt").items()}

    def build(text):
        (source / "pictures/test.art").write_text(f"use parts.art\n{text}")
        (path,) = pictures.build(tmp_path)
        with Image.open(path) as image:
            columns, rows = map(range, image.size)
            grid = ["".join(keys[image.getpixel((x, y))] for x in columns) for y in rows]
        index = path.with_suffix(".json")
        return grid, json.loads(index.read_text()) if index.exists() else None

    return build


@pytest.mark.parametrize(
    ("placements", "rows"),
    [
        ("hook 1 1", ".... .ab. .a.."),
        ("hook -1 0, hook 3 2", "b... .... ...a"),
        ("hook 1 1, hook 0 0 flip", "ba.. .ab. .a.."),
        ("hook 0 0, hook 0 0 upend swap=ab>cc", "cb.. cc.. ...."),
        ("hook 0 0 turn", "aa.. .b.. ...."),
        ("hook 0 0 turn flip", "aa.. b... ...."),
        ("hook 0 0 outline=c", ".cc. cabc cac."),
        ("hook 0 0 fill=3x3", "aba. a.a. aba."),
    ],
)
def test_parts_are_altered_layered_and_clipped(draw, placements, rows):
    assert draw(f"picture out 4 3\n  {placements}") == (rows.split(), None)


def test_a_sheet_has_a_row_for_each_animation(draw):
    grid, index = draw(
        "sheet out 2 2 1 2\n  idle loop\n  8: hook 0 0\n  4: hook 0 0 flip\n"
        "  hurt once\n  3: hook 0 0 upend"
    )
    assert grid == ["abba", "a..a", "a...", "ab.."]
    assert index == {
        "size": [2, 2],
        "anchor": [1, 2],
        "animations": {
            "idle": {"row": 0, "loop": True, "ticks": [8, 4]},
            "hurt": {"row": 1, "loop": False, "ticks": [3]},
        },
    }


def test_a_font_says_where_each_glyph_is(draw):
    grid, index = draw("font out 2\n  r hook\n  U+0023 hook flip")
    assert [row[:5] for row in grid] == ["ab.ba", "a...a"]
    assert index == {"height": 2, "glyphs": {"r": [0, 0, 2], "#": [3, 0, 2]}}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("grid dot\n  z", "not in palette.txt"),
        ("picture out 2 2\n  crook 0 0", "no part is called 'crook'"),
        ("picture out 2 2\n  hook 0 0 spin", "unknown option 'spin'"),
        ("picture out 2", "with its sizes"),
    ],
)
def test_a_mistake_names_its_file_and_block(draw, text, words):
    with pytest.raises(SystemExit, match=rf"test\.art:2: .*{words}"):
        draw(text)
