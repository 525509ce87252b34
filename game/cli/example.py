"""`kettlehop example`: list the example games, run one, or copy one out."""

import argparse
import os
import sys
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module, resources
from pathlib import Path

from game.cli.quoting import command_line
from game.errors import InputError

EXAMPLES = {
    "dispenser": "a water dispenser beside its live diagram; read this one first",
    "runner": "an endless runner whose machine drives its animation",
    "maze": "a maze chase with a machine of State classes in each enemy",
    "platformer": "a starter with a hero and four screens, in the callback style",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help=f"{', '.join(EXAMPLES)}; leave out to list them"
    )
    parser.add_argument(
        "--copy-to", type=Path, metavar="DIR", help="write it into DIR as a stand-alone game"
    )
    parser.set_defaults(usage_error=parser.error)


def run(arguments: argparse.Namespace) -> int:
    name, folder = arguments.name, arguments.copy_to
    if name is None:
        if folder is not None:
            arguments.usage_error(f"--copy-to needs a NAME: {', '.join(EXAMPLES)}")
        for example, summary in EXAMPLES.items():
            print(f"{example:<12}{summary}")
    elif name not in EXAMPLES:
        nearest = get_close_matches(name.lower(), EXAMPLES, n=1)
        hint = f"Did you mean '{nearest[0]}'? " if nearest else ""
        raise InputError(f"There is no example {name!r}. {hint}Choose from {', '.join(EXAMPLES)}.")
    elif folder is None:
        _play(name)
    else:
        for path in _write_all(folder, _files(name)):
            print(path)
        print(f"Run it with: {command_line('python', folder / 'main.py')}", file=sys.stderr)
    return 0


def _play(name: str) -> None:
    try:
        import_module(f"game.examples.{name}.main").main()
    except SystemExit as stop:  # how a stand-alone game says that it has no display
        raise InputError(
            f"{name}: {stop.code} Examples have no --headless; "
            "copy one out with --copy-to DIR and run its test instead."
        ) from None


def _files(name: str) -> dict[str, str]:
    """The copy's files, with their imports pointed at one another."""
    package = resources.files(f"game.examples.{name}")
    files = {
        file: (package / file)
        .read_text("utf-8")
        .replace("from game.fsm import", "from machine import")
        .replace(f"from game.examples.{name}.main import", "from main import")
        for file in ("main.py", "test_main.py", "README.md")
    }
    return files | {"machine.py": (resources.files("game.fsm") / "machine.py").read_text("utf-8")}


def _write_all(folder: Path, files: dict[str, str]) -> list[Path]:
    """Write every file or none, and never over another."""
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise InputError(
            f"{folder}: already holds {', '.join(taken)}, so nothing was copied. "
            "Choose another folder."
        )
    made: list[Path] = []
    written: list[Path] = []
    try:
        for parent in (*reversed(folder.parents), folder):
            if not parent.is_dir():
                parent.mkdir()
                made.append(parent)
        for name, text in files.items():
            with (folder / name).open("x", encoding="utf-8", newline="\n") as file:
                written.append(folder / name)
                file.write(text)
    except OSError as error:
        with suppress(OSError):
            for path in written:
                path.unlink()
            for path in reversed(made):
                path.rmdir()
        cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(
            f"{error.filename or folder}: {cause}, so nothing was copied. Choose another folder."
        ) from None
    return written
