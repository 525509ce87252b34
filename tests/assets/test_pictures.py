"""The committed pictures, and the `.art` format."""

import json

import pytest
from PIL import Image

from game.errors import InputError
from tests.support import ROOT
from tools import build_assets
from tools.assets import pictures

ASSETS = ROOT / "assets"
PALETTE = "# Three colours\na ff0000\nb 00ff00\nc 0000ff\n"
HOOK = "grid hook\n  ab\n  a\n"


@pytest.fixture(scope="module")
def rendered():
    return list(pictures.render(ASSETS / "source"))


def built(suffix):
    paths = (path.relative_to(ASSETS) for path in ASSETS.rglob(f"*{suffix}"))
    return sorted(path.with_suffix("").as_posix() for path in paths)


@pytest.mark.slow
def test_every_picture_has_exactly_one_source(rendered):
    assert rendered
    assert built(".png") == sorted(name for name, _, _ in rendered)
    assert built(".json") == sorted(name for name, _, index in rendered if index)


@pytest.mark.slow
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
            pixel = image.convert("RGBA").getpixel
            grid = ["".join(keys[pixel((x, y))] for x in columns) for y in rows]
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


def test_a_copy_is_recoloured_and_keeps_its_animations(tmp_path):
    (tmp_path / "palette.txt").write_text(PALETTE)
    art = tmp_path / "test.art"
    art.write_text(HOOK + "sheet one 2 2 1 2\n  idle loop\n  8: hook 0 0\ncopy two one swap=a>c")
    made = pictures.ArtFile(art, pictures.read_palette(tmp_path / "palette.txt")).pictures
    assert made["one"].grid == ["ab", "a."]
    assert made["two"].grid == ["cb", "c."]
    assert made["two"].index == made["one"].index


def test_a_font_says_where_each_glyph_is(draw):
    grid, index = draw("font out 2\n  r hook\n  U+0023 hook flip")
    assert [row[:5] for row in grid] == ["ab.ba", "a...a"]
    assert index == {"height": 2, "glyphs": {"r": [0, 0, 2], "#": [3, 0, 2]}}


SHEET = "sheet out 2 2 0 0\n"
PICTURE = "picture out 2 2\n  hook 0 0\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("  ab", 2, "in no block"),
        ("use gone.art", 2, "no file 'gone.art'"),
        ("use ../palette.txt", 2, "same folder"),
        ("use test.art", 2, "would use itself"),
        ("use", 2, "expected use"),
        ("grid dot", 2, "grid is empty"),
        ("grid dot\n  a\n\n  # note\n  z", 6, r"\['z'\] are not in palette.txt"),
        ("picture out 2", 2, "with its sizes"),
        ("picture out 2 0", 2, "too small"),
        (PICTURE + "  crook 0 0", 4, "no part is called 'crook'"),
        (PICTURE + "  hook 0", 4, "PART X Y"),
        (PICTURE + "  hook 0 up", 4, "'up' is not a whole number"),
        (PICTURE + "  hook 0 0 spin", 4, "unknown option 'spin'"),
        (PICTURE + "  hook 0 0 outline=z", 4, r"\['z'\] are not in palette.txt"),
        (PICTURE + "  hook 0 0 outline=ab", 4, "one colour"),
        (PICTURE + "  hook 0 0 swap=a>z", 4, r"\['z'\] are not in palette.txt"),
        (PICTURE + "  hook 0 0 swap=z>a", 4, r"\['z'\] are not in palette.txt"),
        (PICTURE + "  hook 0 0 swap=ab>c", 4, "uneven sides"),
        (PICTURE + "  hook 0 0 fill=4", 4, "width and height"),
        (PICTURE + "  hook 0 0 fill=4x0", 4, "too small"),
        (SHEET, 2, "sheet is empty"),
        (SHEET + "  8: hook 0 0", 3, "in no animation"),
        (SHEET + "  idle forever\n  8: hook 0 0", 3, "NAME loop or NAME once"),
        (SHEET + "  idle\n  8: hook 0 0", 3, "NAME loop or NAME once"),
        (SHEET + "  idle loop\n  run loop\n  8: hook 0 0", 3, "'idle' has no frames"),
        (SHEET + "  idle loop\n  0: hook 0 0", 4, "too small"),
        (SHEET + "  idle loop\n  8: hook 0 0 outline=z", 4, "not in palette.txt"),
        (SHEET + "  idle loop\n  8:\n  idle once\n  8:", 5, "two animations"),
        ("copy out gone swap=a>b", 2, "no picture is called 'gone'"),
        ("font out 2\n  r hook\n  U+zz hook", 4, "is no glyph"),
    ],
)
def test_a_mistake_names_its_file_and_line(draw, text, line, words):
    with pytest.raises(InputError, match=rf"test\.art:{line}: .*{words}"):
        draw(text)


def test_a_colour_is_opaque_unless_it_gives_an_alpha(tmp_path):
    (tmp_path / "palette.txt").write_text("a 102030\nb 10203040\n")
    palette = pictures.read_palette(tmp_path / "palette.txt")
    assert (palette["a"].hex(), palette["b"].hex()) == ("102030ff", "10203040")


def test_a_bad_palette_names_its_line(tmp_path):
    (tmp_path / "palette.txt").write_text(PALETTE + "d red\n")
    with pytest.raises(InputError, match=r"palette\.txt:5: this is no colour"):
        pictures.read_palette(tmp_path / "palette.txt")


def test_the_command_reports_an_indented_first_line_without_a_traceback(tmp_path, monkeypatch):
    art = tmp_path / "source/pictures/test.art"
    art.parent.mkdir(parents=True)
    art.write_text("  grid dot\n  a\n")
    (tmp_path / "source/palette.txt").write_text(PALETTE)
    monkeypatch.setattr(build_assets, "ASSETS", tmp_path)
    monkeypatch.setattr("sys.argv", ["build_assets", "test"])
    with pytest.raises(SystemExit) as stop:
        build_assets.main()
    assert stop.value.code == f"{art}:1: this line is in no block. Start one at the margin"
