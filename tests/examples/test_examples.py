"""What all the examples promise, and each one's own tests, run as a user runs them."""

import ast
import os
import subprocess
import sys
from array import array
from importlib import import_module
from itertools import pairwise

import pytest

from game.cli import main
from game.cli.example import EXAMPLES
from tests.support import ROOT

pytestmark = pytest.mark.parametrize("name", EXAMPLES)

# Runs main.py with Kettlehop out of reach, presses every example's keys, then closes the window.
PLAY = """
import runpy, sys, pygame
sys.modules["game"] = None
flip, frames = pygame.display.flip, []
def watch():
    flip()
    frames.append(hash(pygame.image.tobytes(pygame.display.get_surface(), "RGB")))
    if len(frames) in (2, 5):
        for key in "RETURN", "SPACE", "DOWN":
            scancode = getattr(pygame, "KSCAN_" + key)
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode))
    if len(frames) == 20:
        pygame.event.post(pygame.Event(pygame.QUIT))
pygame.display.flip = watch
runpy.run_path("main.py", run_name="__main__")
print(len(frames), len(set(frames)) > 10, pygame.mixer.get_init() and pygame.mixer.get_busy())
"""


@pytest.fixture
def python(name, tmp_path):
    """Runs Python in a copy of the example. A variable set to None is removed."""
    assert main(["example", name, "--copy-to", str(tmp_path)]) == 0

    def run(*words, **variables):
        env = {key: value for key, value in (os.environ | variables).items() if value is not None}
        command = [sys.executable, *words]
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=120
        )

    return run


def test_the_copy_passes_its_own_tests(python):
    result = python("-m", "pytest", "-q", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert result.returncode == 0, result.stdout


def test_the_copy_plays_on_without_a_sound_device(python):
    result = python("-c", PLAY, SDL_AUDIODRIVER="absent")
    assert result.stdout.endswith("20 True None\n"), result.stderr


def test_the_copy_plays_its_sounds(python):
    heard = PLAY.replace("    flip()\n", "    flip(); print(pygame.mixer.get_busy())\n")
    result = python("-c", heard)
    assert result.returncode == 0, result.stderr
    assert "True" in result.stdout.splitlines()


def test_the_copy_says_when_there_is_no_display(python):
    result = python("main.py", SDL_VIDEODRIVER="absent")
    assert result.returncode == 1
    assert result.stderr.startswith("There is no display")


def test_a_tone_has_its_pitch_and_length_and_fades_out(name):
    example = import_module(f"game.examples.{name}.main")
    samples = array("h", example.synthesise(300, 500, 0.5))
    assert len(samples) == example.RATE // 2
    assert sum(a > 0 >= b for a, b in pairwise(samples)) == pytest.approx(200, abs=1)
    assert max(samples[-50:]) < max(samples) / 100


def test_it_is_short_and_imports_only_the_core_and_pygame(name):
    source = (ROOT / "game/examples" / name / "main.py").read_text("utf-8")
    assert 150 <= len(source.splitlines()) <= 300
    nodes = list(ast.walk(ast.parse(source)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {a.name for node in nodes if isinstance(node, ast.Import) for a in node.names}
    assert imported - sys.stdlib_module_names == {"game.fsm", "pygame"}
