"""The `kettlehop` program.

Its modules are imported late, so that the title screen and each command load only what they use.
"""

import errno
import gc
import signal
import sys
import threading
from collections.abc import Sequence

from game.cli.memory import is_out_of_memory, out_of_memory_message
from game.cli.output import guarded_output
from game.errors import InputError

INTERRUPTED = 130  # the exit code that shells use for Ctrl+C


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, or with none open the title screen. Returns the exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    _treat_ctrl_break_as_ctrl_c()
    with guarded_output():
        try:
            return _run_command(words) if words else _open_title()
        except KeyboardInterrupt:
            return INTERRUPTED
        except Exception as error:
            if is_out_of_memory(error):
                message = None  # made below, once the error has let go of what it holds
            elif isinstance(error, InputError):
                message = str(error)
            elif isinstance(error, OSError) and error.errno == errno.ENOSPC:
                message = f"{error.filename or 'the disk'}: {error.strerror}. Free some."
            else:
                raise
        print(message or out_of_memory_message(), file=sys.stderr)
        return 1


def _run_command(words: list[str]) -> int:
    _require_pygame_ce()
    from game.cli.commands import run_command

    code = run_command(words)
    sys.stdout.flush()  # so that a failure to write is still this command's failure
    return code


def _open_title() -> int:
    gc.disable()  # importing makes many objects and no garbage, so collecting only delays the start
    try:
        _require_pygame_ce()
        from game.cli.windowed import open_game, run_game

        game = open_game()
    finally:
        gc.enable()
    run_game(game)
    return 0


def _treat_ctrl_break_as_ctrl_c() -> None:
    if sys.platform == "win32" and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGBREAK, signal.default_int_handler)


def _require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            "The installed pygame is not pygame-ce; the two overwrite each other. "
            "Run `pip uninstall -y pygame pygame-ce`, then `pip install pygame-ce`."
        )
