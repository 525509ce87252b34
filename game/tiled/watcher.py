"""Reloading a level when any of its files is saved."""

from collections.abc import Iterable
from pathlib import Path

from game.engine.maps.problems import MapError, Place
from game.engine.maps.reading.files import Files, stamp
from game.paths import level_path
from game.tiled.loader import LoadedLevel, load_from


class LevelWatcher:
    """`files` come from a `LoadedLevel`, or from the `MapError` of a level that didn't load."""

    def __init__(self, path: Path | str, files: Iterable[Path]) -> None:
        self._path = level_path(path)
        self._stamps = {file: stamp(file) for file in (self._path, *files)}

    def poll(self) -> LoadedLevel | MapError | None:
        """The level or its error if a file has changed since the last call. One `stat` a file."""
        if all(stamp(file) == seen for file, seen in self._stamps.items()):
            return None
        files = Files()
        try:
            return load_from(Place(self._path), files)
        except MapError as error:
            return error
        finally:
            # Only a file that this attempt read, or looked for, can change the result.
            self._stamps = files.stamps
