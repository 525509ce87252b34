"""Reading the command line. Each command is a module with `add_arguments` and `run`."""

import argparse
import os
from importlib import import_module
from pathlib import Path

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


def run_command(words: list[str]) -> int:
    """Returns the command's exit code."""
    if words[0] not in COMMANDS and os.path.isfile(words[0]):
        words = [_command_for(Path(words[0])), *words]
    arguments = _parser(chosen=words[0]).parse_args(words)
    code: int = arguments.run(arguments)
    return code


def module_of(command: str) -> str:
    return f"game.cli.{command.replace('-', '_')}"


def _command_for(file: Path) -> str:
    """A file that is dropped on the program arrives as its only argument."""
    from game.replay.files import replay_format

    return "replay" if replay_format().is_replay(file) else "play"


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kettlehop",
        description="A platformer. With no command, it opens the title screen. "
        "Given only a map or a replay, it plays that.",
    )
    parser.set_defaults(run=lambda _: parser.error("a command must come first"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:  # import only what runs, so that every command starts quickly
            module = import_module(module_of(name))
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
