"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import os
from collections.abc import Iterable
from pathlib import Path

from game.errors import InputError

TILED_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".tiled-project")


def write_safely(path: Path, content: bytes) -> None:
    """Raises `OSError`."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))  # unlike resolve(), it never raises on a loop of links
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def check_writable(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse an output file now, rather than after the work that it was meant to hold."""
    if os.path.isdir(path):
        raise InputError(f"{path}: is a folder. Give a file's name.")
    if path.suffix.lower() in TILED_SUFFIXES:
        raise InputError(f"{path}: that is the name of a Tiled file. Choose another.")
    if not os.path.isdir(path.parent):
        raise InputError(f"{path}: the folder {path.parent} does not exist. Create it first.")
    if os.path.realpath(path) in map(os.path.realpath, inputs):
        raise InputError(f"{path}: this command reads that file. Give the output another name.")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"{path}: the folder {path.parent} is read-only. Choose another.")


def write_output(path: Path, content: bytes) -> None:
    """Write a file that the user asked for."""
    try:
        write_safely(path, content)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}. Choose another.") from None
