"""Reading the files that a map is made of, and noting each for the watcher."""

import os
import stat
from pathlib import Path

from .. import limits
from ..problems import LimitError, UnreadableError

Stamp = tuple[int, ...] | None  # changes whenever the file does; None while it is missing


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def beside(file: Path, source: str) -> Path:
    """The file that `source`, written in `file`, means. Like Tiled, this follows no links."""
    return Path(os.path.normpath(file.parent / source.replace("\\", "/")))


class Files:
    """The files that one load of a map has read or looked for, each with its stamp."""

    def __init__(self) -> None:
        self.stamps: dict[Path, Stamp] = {}

    def exists(self, path: Path) -> bool:
        return self.stamps.setdefault(path, stamp(path)) is not None

    def read(self, path: Path) -> bytes:
        # Stamped first, so that a save during the load counts as a change.
        self.stamps.setdefault(path, stamp(path))
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableError("it is a folder or a device. Name a file.")
            if status.st_size > limits.FILE_BYTES:
                raise LimitError(limits.file_too_large(status.st_size))
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise UnreadableError("the file is missing. Restore it, or correct the path.") from None
        except OSError as error:
            raise UnreadableError(f"{error.strerror}. Check the path and permissions.") from None
