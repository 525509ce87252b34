"""The parts of a download that need no build. .ci/download builds one and plays it."""

import io
import sys
import tempfile

import pygame
import pytest
from PIL import Image

from game.engine import download
from game.engine.desktop import launch
from game.engine.download.icons import mac_icon, windows_icon
from game.engine.download.licences import licence_files
from game.paths import assets_folder
from tools.build_download import KETTLEHOP

ICON = assets_folder() / "ui/icon.png"


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """The message boxes of a game that was started by a double click."""
    shown = []
    monkeypatch.setattr(sys, "argv", ["Jam"])
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
    return shown


def refuse():
    print("a.tmx: the file is empty.", file=sys.stderr)
    return 1


def test_a_crash_is_a_message_box_that_names_the_saved_traceback(boxes, tmp_path):
    assert launch("Jam", lambda: 1 // 0) == 1
    [report] = tmp_path.glob("crash-*.txt")
    assert "Traceback" in report.read_text()
    [box] = boxes
    assert box.startswith("Jam has crashed.\nZeroDivisionError")
    assert report.name in box.replace("\n", "")


@pytest.mark.parametrize("main", [refuse, lambda: sys.exit("a.tmx: the file is empty.")])
def test_a_refusal_is_a_message_box(boxes, main):
    assert launch("Jam", main) == 1
    assert boxes == ["a.tmx: the file is empty."]


def test_a_long_message_keeps_its_start_and_end(boxes):
    launch("Jam", lambda: sys.exit("\n".join(map(str, range(100)))))
    assert boxes[0].replace("\n", " ") == "0 1 2 3 4 5 ... 94 95 96 97 98 99"


def test_a_game_that_ends_well_shows_nothing(boxes):
    assert launch("Jam", lambda: print("Recorded", file=sys.stderr)) == 0
    assert boxes == []


@pytest.mark.parametrize(("words", "count"), [(["check", "a.tmx"], 0), ([str(ICON)], 1)])
def test_a_dropped_file_gets_a_box_but_a_script_s_command_never_waits_for_one(
    boxes, monkeypatch, words, count
):
    monkeypatch.setattr(sys, "argv", ["Jam", *words])
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    assert launch("Jam", refuse) == 1
    assert (len(boxes), sys.stderr.getvalue()) == (count, "a.tmx: the file is empty.\n")


@pytest.mark.parametrize("make", [windows_icon, mac_icon])
def test_an_icon_file_holds_the_picture_with_sharp_pixels(make):
    icon = Image.open(io.BytesIO(make(ICON))).convert("RGBA")
    original = Image.open(ICON).convert("RGBA").resize((256, 256), Image.Resampling.NEAREST)
    assert icon.convert("RGBa").tobytes() == original.convert("RGBa").tobytes()


def test_the_licences_of_python_and_both_lgpl_packages_are_found():
    files = licence_files("Jam")
    assert b"PYTHON SOFTWARE FOUNDATION LICENSE" in files["Python.txt"]
    assert b"LESSER GENERAL PUBLIC LICENSE" in files["pygame-ce-LGPL.txt"]
    assert b"LESSER GENERAL PUBLIC LICENSE" in files["pytmx-LICENSE.txt"]
    assert f"pygame-ce {pygame.version.ver}".encode() in files["README.txt"]


def test_without_pyinstaller_the_tool_says_how_to_get_it(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert download.main(KETTLEHOP, ["--to", str(tmp_path)]) == 1
    assert "pip install pyinstaller" in capsys.readouterr().err
