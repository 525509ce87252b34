"""Reading text, and writing files without losing any."""

import glob
import json
import os
import shutil
import stat
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .errors import InputError

SNIFF_BYTES = 2**16  # how much of a file is read to tell its kind
REPLACE_TRIES = 20
REPLACE_PAUSE = 0.025  # seconds
LONGEST_WRITE = 60  # seconds; an older temporary file has no writer any more
LONGEST_STEM = 50  # of a temporary file, so that its name is never too long
MOST_LINKS = 40  # that are followed from one name, as on Linux


class FileKind(NamedTuple):
    """A kind of output, and how to know one by its first bytes."""

    name: str
    matches: Callable[[bytes], bool]

    def is_in(self, path: Path) -> bool:
        """Raises `OSError`."""
        with path.open("rb") as file:
            return self.matches(file.read(SNIFF_BYTES))


PNG = FileKind("a PNG picture", lambda start: start.startswith(b"\x89PNG\r\n\x1a\n"))


def decode_text(content: bytes | bytearray, errors: str = "strict") -> str:
    """UTF-8, 16 or 32, with or without a byte order mark. Raises `UnicodeDecodeError`."""
    return content.decode(json.detect_encoding(content), errors)


def check_output(path: Path, kind: FileKind, inputs: Iterable[Path] = ()) -> None:
    """An output replaces only an empty file or one of its own kind, and never a read-only one.

    Call this before the work that the file is to hold. `inputs` are the files that the work reads.
    """
    try:
        if refusal := _refusal(path, kind, inputs):
            raise InputError(f"{path}: {refusal}")
    except OSError as error:
        raise _cannot_write(path, error) from None


def write_output(path: Path, content: bytes, kind: FileKind) -> None:
    """Write a file that the user asked for, if `check_output` allows it. Raises `InputError`."""
    check_output(path, kind)
    try:
        write_safely(path, content)
    except OSError as error:
        raise _cannot_write(path, error) from None


def write_safely(path: Path, content: bytes) -> None:
    """A crash leaves the old file or the new one, never half of either. Raises `OSError`."""
    if is_stream(path):
        _append(path, content)
        return
    path = _real(path)
    remove_leftovers(path, older_than=LONGEST_WRITE)
    temporary = path.with_name(f".{path.name[:LONGEST_STEM]}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file
            shutil.copymode(path, temporary)
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def leftovers(path: Path) -> list[Path]:
    """The temporary files of writes to `path` that were killed, or are still under way."""
    path = _real(path)
    with suppress(OSError):
        return list(path.parent.glob(f".{glob.escape(path.name[:LONGEST_STEM])}.[0-9]*.tmp"))
    return []


def remove_leftovers(path: Path, older_than: float | None = None) -> None:
    """Without `older_than`, in seconds, the caller must know that nobody is writing `path`."""
    for leftover in leftovers(path):
        with suppress(OSError):
            if older_than is None or time.time() - leftover.stat().st_mtime > older_than:
                leftover.unlink()


def is_stream(path: Path) -> bool:
    """A pipe, a device or a name such as /dev/stdout, which is added to and never replaced."""
    is_special = os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)
    return is_special or _descriptor(path) is not None


def _refusal(path: Path, kind: FileKind, inputs: Iterable[Path]) -> str | None:
    if is_stream(path):
        return None
    if os.path.isdir(path):
        return "is a folder. Give a file's name."
    folder = _real(path).parent
    if not os.path.isdir(folder):
        return f"the folder {folder} does not exist. Create it first."
    if not os.access(folder, os.W_OK):
        return f"the folder {folder} is read-only. Choose another."
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if any(os.path.exists(each) and path.samefile(each) for each in inputs):
        return "this command reads that file. Give the output another name."
    # The mode is asked too, as an administrator has access to everything.
    if not status.st_mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        return "the file is read-only. Give the output another name, or make the file writable."
    if status.st_size and not kind.is_in(path):
        return f"the file exists and is not {kind.name}. Give the output another name."
    return None


def _cannot_write(path: Path, error: OSError) -> InputError:
    return InputError(f"{path}: cannot write it: {error.strerror}. Choose another.")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike resolve(), it never raises on a loop of links


def _descriptor(path: Path) -> int | None:
    """The open file that `path` stands for, as /dev/stdout stands for 1."""
    for _ in range(MOST_LINKS):
        if path.name.isdecimal() and _real(path.parent) == _real(Path("/dev/fd")):
            return int(path.name)
        if not os.path.islink(path):
            break
        path = path.parent / path.readlink()
    return None


def _append(path: Path, content: bytes) -> None:
    descriptor = _descriptor(path)
    # A copy of the descriptor shares its place in the file with whatever is printed later.
    with path.open("ab") if descriptor is None else os.fdopen(os.dup(descriptor), "wb") as file:
        file.write(content)


def _replace(source: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for _ in range(REPLACE_TRIES - 1):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(REPLACE_PAUSE)
    source.replace(target)
