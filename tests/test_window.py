"""The real program in a real window, under Xvfb, driven by key presses."""

import os
import subprocess
import sys
import time

import pytest

from tests.support import ROOT, needs

# The program as it ships, which also prints each change of screen and of the hero.
PROGRAM = """
import sys
from game.cli import main
from game.fsm import StateMachine

start = StateMachine.start

def start_and_listen(machine, key):
    if machine.name in ("screens", "hero"):
        machine.listen(lambda change: print(change.target.name, flush=True))
    return start(machine, key)

StateMachine.start = start_and_listen
sys.exit(main())
"""
PATIENCE = 30  # seconds


class Window:
    def __init__(self, env, log):
        self.env, self.log, self.seen = env, log, 0
        command = [sys.executable, "-c", PROGRAM]
        with log.open("w") as out:
            self.process = subprocess.Popen(command, env=env, cwd=ROOT, stdout=out)

    def find(self):
        pid = str(self.process.pid)
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", pid).split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *words):
        command = ["xdotool", *words]
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE)

    def does(self, verb, key, state):
        self.xdotool(verb, key)
        self.reaches(state)

    def reaches(self, state):
        deadline = time.monotonic() + PATIENCE
        while state not in (states := self.log.read_text().split())[self.seen :]:
            assert time.monotonic() < deadline, f"no {state} after {states}"
            assert self.process.poll() is None, "the game has ended"
            time.sleep(0.02)
        self.seen = states.index(state, self.seen) + 1


@pytest.fixture
def window(tmp_path):
    needs("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        env = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "none-such",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_DRIVER": "software",
        }
        window = Window(env, tmp_path / "states.txt")
        try:
            window.find()
            yield window
        finally:
            window.process.kill()
            window.process.wait()
            server.terminate()


def test_from_the_title_to_moving_jumping_attacking_pausing_and_resuming(window):
    window.does("key", "Return", "cutscene")
    window.does("key", "Return", "playing")
    window.does("keydown", "Right", "move")
    window.does("keyup", "Right", "idle")
    window.does("key", "space", "jump")
    window.reaches("idle")
    window.xdotool("windowsize", window.id, "700", "500")
    window.does("key", "x", "attack")
    window.does("key", "Escape", "paused")
    window.does("key", "Escape", "playing")
    window.does("key", "z", "jump")
    window.process.terminate()
    assert window.process.wait(PATIENCE) == 0
