"""Reading the files that a map is made of, and noting each for the watcher."""

import codecs
import os
import stat
from pathlib import Path
from xml.etree.ElementTree import Element

from ...files import decode_text
from .. import limits
from ..problems import LimitError, UnreadableError, quoted
from .from_json import tree_from_json
from .from_xml import tree_from_xml

_SNIFFED_BYTES = 4096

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
                raise LimitError(
                    f"it holds {status.st_size:,} bytes, and the limit is 64 MB a file. "
                    "Make it smaller; a map shrinks with a compressed tile layer format."
                )
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise UnreadableError("the file is missing. Restore it, or correct the path.") from None
        except OSError as error:
            raise UnreadableError(f"{error.strerror}. Check the path and permissions.") from None

    def read_tree(self, path: Path, kind: str) -> Element:
        """A map, tileset or template as TMX elements, whatever its format and file name."""
        content = self.read(path)
        start = decode_text(content[:_SNIFFED_BYTES], "replace").lstrip()[:1]
        if start == "<":
            root = tree_from_xml(_for_expat(content))
        elif start == "{":
            root = tree_from_json(content, kind)
        else:
            state = "neither XML nor JSON" if start else "empty"
            raise UnreadableError(f"the file is {state}. Save a {kind} from Tiled.")
        if root.tag != kind:
            raise UnreadableError(f"it holds a {quoted(root.tag)}, not a {kind}. Name a {kind}.")
        return root


def _for_expat(content: bytes) -> bytes | str:
    """XML of a byte a character names its own encoding, which expat follows."""
    is_wide = b"\0" in content[:4]
    if is_wide:
        return decode_text(content, "replace").lstrip()
    return content.removeprefix(codecs.BOM_UTF8).lstrip()
