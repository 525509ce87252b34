"""The `kettlehop` program. Each command is a module with `add_arguments` and `run`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.errors import InputError

COMMANDS = {
    "play": "play a level directly",
    "replay": "play a replay, in a window or headless",
    "check": "list every error and warning in maps",
    "render": "draw a map as Tiled does",
    "new-level": "copy out a starter map, the tilesets and the Tiled project",
    "solve": "search for inputs that win a level",
    "graph": "print a state machine's diagram",
    "example": "list, run or copy the example games",
    "copy": "list the engine's parts, or copy some into your own project",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    _write_utf8()
    try:
        _require_pygame_ce()
        arguments = _parser(words[0] if words else None).parse_args(words)
        code: int = arguments.run(arguments)
        print(end="", flush=True)  # so that a failure to write is caught here
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `kettlehop replay --trace FILE | head`
        _discard_output()
        return 0
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        _discard_output()
        print(
            f"{error.filename or 'standard output'}: {error.strerror}. Free some.", file=sys.stderr
        )
        return 1
    return code


def _write_utf8() -> None:
    """Replays and diagrams are UTF-8, even where redirected output would be something else."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def _discard_output() -> None:
    """Or Python fails again as it exits, flushing what could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kettlehop", description="A platformer. With no command, it opens the title screen."
    )
    parser.set_defaults(run=lambda arguments: import_module("game.cli.title").run(arguments))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:  # import only what runs, so that every command starts quickly
            module = import_module(f"game.cli.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _require_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise InputError(
            "The installed pygame is not pygame-ce; the two overwrite each other. "
            "Run: pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
