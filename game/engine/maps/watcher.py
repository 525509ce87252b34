"""Reloading a level when any of its files is saved."""

from collections.abc import Iterable
from pathlib import Path

from .loader import LoadedLevel, load_with
from .problems import MapError
from .reading.files import Files, stamp
from .vocabulary import Vocabulary


class LevelWatcher:
    """Watches a map's `files`, which come from a `LoadedLevel` or a `MapError`."""

    def __init__(self, path: Path | str, files: Iterable[Path], vocabulary: Vocabulary) -> None:
        self._path = Path(path)
        self._vocabulary = vocabulary
        self._stamps = {file: stamp(file) for file in (self._path, *files)}

    def poll(self) -> LoadedLevel | MapError | None:
        """The level or its error if a file has changed since the last call. One `stat` a file."""
        if all(stamp(file) == seen for file, seen in self._stamps.items()):
            return None
        files = Files()
        try:
            return load_with(files, self._path, self._vocabulary)
        except MapError as error:
            return error
        finally:
            # Only a file that this attempt read, or looked for, can change the result.
            self._stamps = files.stamps
