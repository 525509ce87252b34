"""A virtual X desktop, for tests of what needs a real window or keyboard."""

import os
import subprocess
import time

from tests.support import ROOT, needs

PATIENCE = 30  # seconds


class Desktop:
    """An X server, and the programs that are started on it."""

    def __init__(self, stack, folder):
        self.stack = stack
        self.folder = folder
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
        self.env = os.environ
        display = self.start(server, stdout=subprocess.PIPE, text=True).stdout.readline().strip()
        self.env = os.environ | {
            "DISPLAY": f":{display}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "none-such",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_DRIVER": "software",
        }

    def start(self, command, **streams):
        process = subprocess.Popen(command, env=self.env, cwd=ROOT, **streams)
        self.stack.enter_context(process)
        self.stack.callback(process.terminate)
        return process

    def run(self, *command):
        return subprocess.check_output(command, env=self.env, cwd=ROOT, text=True, timeout=PATIENCE)

    def start_window_manager(self):
        needs("openbox", "xprop")
        self.start(["openbox"], stderr=subprocess.DEVNULL)
        wait_for(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
