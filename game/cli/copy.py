"""`kettlehop copy`: list the parts, or copy some into a package of the user's own."""

import argparse
import keyword
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from game.cli import copier
from game.cli.quoting import command_line
from game.engine.names import suggest
from game.errors import InputError


class Part(NamedTuple):
    summary: str
    modules: tuple[str, ...]  # what these import is copied too


PARTS = {
    "core": Part("the state machine, with its diagrams, checks and coverage", ("fsm",)),
    "inspector": Part("a live view of any machines in any pygame program", ("inspector",)),
    "physics": Part("boxes, terrain, bodies and a platforming controller", ("physics",)),
    "simulation": Part("entities on a fixed tick, with signals and rewind", ("simulation",)),
    "maps": Part("reads Tiled maps into plain data, and draws them", ("maps",)),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("parts", nargs="*", metavar="PART", help="leave out to list them")
    parser.add_argument(
        "--to", type=Path, metavar="DIR", help="the package to write, or an earlier copy to add to"
    )
    parser.set_defaults(usage_error=parser.error)


def run(arguments: argparse.Namespace) -> int:
    names, folder = arguments.parts, arguments.to
    if not names and folder is None:
        for name, part in PARTS.items():
            print(f"{name:<12}{part.summary}")
    elif not names:
        arguments.usage_error(f"--to needs a PART: {', '.join(PARTS)}")
    elif folder is None:
        arguments.usage_error("say where the copy goes, as in --to parts")
    else:
        _copy([module for name in names for module in _part(name).modules], folder)
    return 0


def _part(name: str) -> Part:
    if name.casefold() not in PARTS:
        raise InputError(f"There is no part {name!r}. {suggest(name.casefold(), PARTS)}")
    return PARTS[name.casefold()]


def _copy(modules: list[str], folder: Path) -> None:
    package = _package_name(folder)
    files = copier.package_files(modules)
    licence = files.pop("LICENSE")
    if _is_earlier_copy(folder):
        kept = [name for name in files if os.path.isfile(folder / name)]
    else:  # it may be a package already, but any other file of the same name is in the way
        kept = ["__init__.py"] if os.path.isfile(folder / "__init__.py") else []
    if not _has_licence(folder):
        files[copier.licence_name(folder)] = licence

    new = {name: content for name, content in files.items() if name not in kept}
    for path in copier.write_all(folder, new):
        print(path)
    for name in kept:
        if name != "__init__.py" and _read(folder / name) != files[name]:
            _say(f"Kept {folder / name}, which differs from this release's.")
    if not new:
        _say(f"{folder} holds all of that already.")
    _say(f"Import {', '.join(f'{package}.{module}' for module in dict.fromkeys(modules))}.")
    if needed := copier.requirements(modules):
        _say(
            f"Install what it needs with: {command_line('python', '-m', 'pip', 'install', *needed)}"
        )
    else:
        _say("It needs only the standard library.")


def _package_name(folder: Path) -> str:
    name = Path(os.path.realpath(folder)).name
    if not name.isidentifier() or keyword.iskeyword(name):
        problem = f"Python cannot import a package called {name!r}"
        better = re.sub(r"\W", "_", name)
    elif name in sys.stdlib_module_names or name in copier.REQUIREMENTS:
        problem = f"a package called {name!r} would clash with the module of that name"
        better = f"my_{name}"
    else:
        return name
    if not better.isidentifier() or keyword.iskeyword(better):
        better = "parts"
    raise InputError(f"{folder}: {problem}, so nothing was copied. Choose a name such as {better}.")


def _is_earlier_copy(folder: Path) -> bool:
    """Either mark will do, as the user may have edited or moved the other."""
    has_init = os.path.isfile(folder / "__init__.py")
    return b"Kettlehop" in _read(folder / "__init__.py") or (has_init and _has_licence(folder))


def _has_licence(folder: Path) -> bool:
    return any(b"Kettlehop" in _read(folder / name) for name in ("LICENSE", "LICENSE-kettlehop"))


def _read(path: Path) -> bytes:
    is_readable = os.path.isfile(path) and os.access(path, os.R_OK)
    return path.read_bytes() if is_readable else b""


def _say(message: str) -> None:
    print(message, file=sys.stderr)
