"""Gathers the files of the core and of engine parts, and writes copies of them."""

import ast
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from game.cli.import_order import with_sorted_imports
from game.errors import InputError
from game.paths import licence_file

Files = dict[str, bytes]  # contents by path, with / between folders

GAME = Path(__file__).resolve().parents[1]
ENGINE = GAME / "engine"
CORE = "fsm"
PACKAGE_INIT = (
    b'"""Parts copied from Kettlehop, under the MIT licence. They are yours to edit."""\n'
)

# What to install for each import. A test keeps these the same as pyproject.toml's.
REQUIREMENTS = {
    "pygame": "pygame-ce>=2.5.8,<3",
    "pytmx": "pytmx==3.32",
    "backports": "backports.zstd>=1; python_version < '3.14'",
}

# In a copy the core lies beside the parts, one level nearer than it does here.
RELATIVE_CORE_IMPORT = re.compile(rb"^( *from \.+)\.(?=fsm\b| import fsm\b)", re.MULTILINE)


def all_modules() -> list[str]:
    """The core, and every module and package directly in the engine."""
    modules = [path.stem for path in ENGINE.glob("[!_]*.py")]
    packages = [path.parent.name for path in ENGINE.glob("*/__init__.py")]
    return [CORE, *sorted(modules + packages)]


def with_needs(modules: Iterable[str]) -> list[str]:
    """The given modules, followed by all the others of `all_modules` that they import."""
    found = list(dict.fromkeys(modules))
    known = all_modules()
    for module in found:  # this goes on over those that are added
        for name in _imports(module):
            needed = name.removeprefix("game.").removeprefix("engine.").partition(".")[0]
            if name.startswith("game.") and needed in known and needed not in found:
                found.append(needed)
    return found


def requirements(modules: Iterable[str]) -> list[str]:
    """The pip packages that the modules need."""
    imported = {name.partition(".")[0] for each in with_needs(modules) for name in _imports(each)}
    return [REQUIREMENTS[name] for name in REQUIREMENTS if name in imported]


def package_files(modules: Iterable[str]) -> Files:
    """A package that holds the modules and what they need, and works under any name."""
    files = {"__init__.py": PACKAGE_INIT, "LICENSE": licence()}
    for module in with_needs(modules):
        for path in _paths(module):
            name = path.relative_to(GAME if module == CORE else ENGINE).as_posix()
            content = path.read_bytes()
            files[name] = _with_core_beside(content) if path.suffix == ".py" else content
    return files


def folder_files(folder: Path) -> Files:
    """Everything in one of the game's own folders, as it is."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in _walk(folder)}


def inside(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def licence() -> bytes:
    return licence_file().read_bytes()


def licence_name(folder: Path) -> str:
    """Where the licence goes in a folder that may have one of its own."""
    return "LICENSE-kettlehop" if os.path.lexists(folder / "LICENSE") else "LICENSE"


def write_all(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Write every file or none, and never over another. Raises `InputError`."""
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise InputError(
            f"{folder}: already holds {some_of(taken)}, so nothing was copied. "
            "Choose another folder."
        )
    made: list[Path] = []
    written: list[Path] = []
    try:
        for name, content in files.items():
            path = folder / name
            _make_parents(path, made)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except BaseException as error:  # Ctrl+C too
        _take_back(written, made)
        if not isinstance(error, OSError):
            raise
        cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(
            f"{error.filename or folder}: {cause}, so nothing was copied. Choose another folder."
        ) from None
    return written


def _make_parents(path: Path, made: list[Path]) -> None:
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            made.append(parent)


def _take_back(files: list[Path], folders: list[Path]) -> None:
    with suppress(OSError):
        for file in files:
            file.unlink()
        for folder in reversed(folders):
            folder.rmdir()


def some_of(names: list[str], most: int = 5) -> str:
    others = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + others


def _paths(module: str) -> list[Path]:
    folder = GAME / CORE if module == CORE else ENGINE / module
    single = folder.with_suffix(".py")
    return [single] if single.is_file() else _walk(folder)


def _walk(folder: Path) -> list[Path]:
    def is_litter(path: Path) -> bool:
        names = path.relative_to(folder).parts
        return any(name == "__pycache__" or name.endswith("_cache") for name in names)

    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not is_litter(path)]


@cache
def _imports(module: str) -> list[str]:
    """The full name of everything that its files import."""
    sources = [path for path in _paths(module) if path.suffix == ".py"]
    return [name for path in sources for name in _imports_of_file(path)]


def _imports_of_file(path: Path) -> Iterator[str]:
    package = ".".join(path.parent.relative_to(GAME.parent).parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


def _with_core_beside(source: bytes) -> bytes:
    source, changes = RELATIVE_CORE_IMPORT.subn(rb"\1", source)
    return with_sorted_imports(source, REQUIREMENTS) if changes else source
