"""The `kettlehop` program. Each command is a module with `add_arguments` and `run`."""

import argparse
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
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        _require_pygame_ce()
        arguments = _parser(words[0] if words else None).parse_args(words)
        code: int = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `kettlehop replay --trace FILE | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code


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
