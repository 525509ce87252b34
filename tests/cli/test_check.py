import os
import subprocess
import sys

from game.cli import main
from tests.support import ROOT
from tests.tiled.maps import objects, properties, thing, write_level


def test_a_sound_level_passes_by_name(capsys):
    assert main(["check", "starter"]) == 0
    assert capsys.readouterr().out.endswith("starter.tmx: ok\n")


def test_warnings_are_listed_but_pass(tmp_path, capsys):
    path = write_level(tmp_path, properties(weather="hail"))
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.startswith(f"{path}: warning: unknown weather 'hail'.")


def test_every_map_is_checked_and_any_error_fails(tmp_path, capsys):
    things = objects(thing(id=3, type="con"), thing(id=4, type="sprung"))
    bad = write_level(tmp_path, properties(weather="hail"), things)
    assert main(["check", str(tmp_path / "gone.tmx"), str(bad), "starter"]) == 1
    expected = ["no such map", "mean 'coin'?", "mean 'spring'?", "warning", "ok"]
    for line, words in zip(capsys.readouterr().out.splitlines(), expected, strict=True):
        assert words in line


def test_it_needs_no_display_and_no_unicode_terminal(tmp_path):
    path = write_level(tmp_path, objects(thing(type="洞")))
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "SDL_VIDEODRIVER": "none"}
    command = [sys.executable, "-m", "game", "check", path]
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr) == (1, "")
    assert "unknown class '洞'" in run.stdout
