"""The `kettlehop` program. Each command is a module with `add_arguments` and `run`."""

import argparse
import errno
import gc
import os
import signal
import sys
import threading
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.cli.memory import is_out_of_memory, out_of_memory_message
from game.cli.output import guarded_output
from game.errors import InputError

INTERRUPTED = 130  # the exit code that shells use for Ctrl+C
COMMANDS = {
    "play": "play a level directly",
    "replay": "play a replay, in a window or headless",
    "check": "list every error and warning in maps",
    "render": "draw a map as Tiled does",
    "new-level": "copy out a starter map, the tilesets and the Tiled project",
    "new-game": "write a small whole game to build on, with its own engine",
    "solve": "search for inputs that win a level",
    "graph": "print a state machine's diagram, ours or your own",
    "example": "list, run or copy the example games",
    "copy": "list the engine's parts, or copy some into your own project",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    _treat_ctrl_break_as_ctrl_c()
    with guarded_output():
        try:
            return _run(words)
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


def _run(words: list[str]) -> int:
    _require_pygame_ce()
    if words and words[0] not in COMMANDS and os.path.isfile(words[0]):
        words = [_command_for(Path(words[0])), *words]
    arguments = _parser(words[0] if words else None).parse_args(words)
    code: int = arguments.run(arguments)
    sys.stdout.flush()  # so that a failure to write is still this command's failure
    return code


def _command_for(file: Path) -> str:
    """A file that is dropped on the program arrives as its only argument."""
    from game.replay.files import replay_format

    return "replay" if replay_format().is_replay(file) else "play"


def _treat_ctrl_break_as_ctrl_c() -> None:
    if sys.platform == "win32" and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGBREAK, signal.default_int_handler)


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kettlehop",
        description="A platformer. With no command, it opens the title screen. "
        "Given only a map or a replay, it plays that.",
    )
    parser.set_defaults(run=_open_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:  # import only what runs, so that every command starts quickly
            module = import_module(f"game.cli.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _open_title(arguments: argparse.Namespace) -> int:
    gc.disable()  # importing makes many objects and no garbage, so collecting only delays the start
    from game.cli import title

    gc.freeze()
    gc.enable()
    return title.run(arguments)


def _require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            "The installed pygame is not pygame-ce; the two overwrite each other. "
            "Run `pip uninstall -y pygame pygame-ce`, then `pip install pygame-ce`."
        )
