"""From a new process to the title's first frame, against Python opening an empty window."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.measure import Result, compared, least_each
from tools.benchmark.release_1 import CHECKOUT, NoRelease1Error, unpacked

ROUNDS = 10
_STOP_AT_FIRST_FRAME = """
import os, time, pygame
def flip(real=pygame.display.flip):
    real()
    print(time.process_time(), flush=True)
    os._exit(0)
pygame.display.flip = flip
"""
WINDOW = "pygame.display.init(); pygame.display.set_mode((480, 270)); pygame.display.flip()"
GAME = "import game.cli; game.cli.main([])"


def time_to_first_frame(program: str, release: Path, folder: str) -> float:
    settings = os.environ | {
        "KETTLEHOP_HOME": folder,
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        # The first round compiles, as installing would, whatever this machine's own settings.
        "PYTHONPYCACHEPREFIX": folder,
        "PYTHONDONTWRITEBYTECODE": "",
    }
    command = [sys.executable, "-c", _STOP_AT_FIRST_FRAME + program]
    return float(subprocess.check_output(command, cwd=release, env=settings, timeout=60))


def start() -> list[Result]:
    ours = [(WINDOW, CHECKOUT), (GAME, CHECKOUT)]
    try:
        with unpacked() as old:
            window, game, earlier = _least_times([*ours, (GAME, old)])
        baseline = compared("The same in release 1", earlier, window)
    except NoRelease1Error as error:
        window, game = _least_times(ours)
        baseline = Result("The same in release 1", str(error))
    measure = "Start to first frame, against a bare window"
    return [compared(measure, game, window, at_most=3), baseline]


def _least_times(programs: list[tuple[str, Path]]) -> list[float]:
    with TemporaryDirectory() as folder:
        rounds = [[time_to_first_frame(*each, folder) for each in programs] for _ in range(ROUNDS)]
    return least_each(rounds)
