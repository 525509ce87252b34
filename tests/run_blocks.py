"""Runs the Python blocks of one page, which test_docs.py sends on the standard input.

The blocks share one namespace, in order. Then the `test_*` functions that they defined are called.
"""

import ast
import faulthandler
import inspect
import sys
import tempfile
from pathlib import Path
from types import ModuleType

import pygame

PATIENCE = 180  # seconds, after which it says where a block hangs
FRAMES = 12  # a main loop is sent QUIT after this many
MOST_FRAMES = 12_000


def quit_main_loops():
    frames = 0

    def counting(show):
        def show_and_count(*arguments):
            nonlocal frames
            frames += 1
            if frames % FRAMES == 0:
                pygame.event.post(pygame.Event(pygame.QUIT))
            if frames > MOST_FRAMES:
                raise RuntimeError("this loop does not end on pygame.QUIT")
            return show(*arguments)

        return show_and_count

    pygame.display.flip = counting(pygame.display.flip)
    pygame.display.update = counting(pygame.display.update)


def run_blocks(page, blocks):
    """Returns the tests that they defined, including any that a later block replaced."""
    module = ModuleType("__main__")
    sys.modules["__main__"] = module  # so that the page's classes can be pickled
    tests = []
    for line, source in blocks:
        padding = "\n" * (line - 1)  # so that a traceback gives the line in the page
        try:
            exec(compile(padding + source, page, "exec"), vars(module))
        except SystemExit as stop:
            raise RuntimeError("exiting would skip the rest of the page") from stop
        found = [value for name, value in vars(module).items() if name.startswith("test_")]
        tests += [test for test in found if inspect.isfunction(test) and test not in tests]
    return tests


def call(test):
    if "tmp_path" in inspect.signature(test).parameters:
        test(tmp_path=Path(tempfile.mkdtemp(dir=".")).resolve())
    else:
        test()


if __name__ == "__main__":
    faulthandler.dump_traceback_later(PATIENCE, exit=True)
    sys.path.insert(0, "")  # a page may import a file that it has written
    quit_main_loops()
    for test in run_blocks(*ast.literal_eval(sys.stdin.buffer.read().decode())):
        call(test)
