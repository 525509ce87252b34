"""The levels that come with a game, which a user may ask for by name."""

import os
from functools import cached_property
from pathlib import Path

from .errors import InputError
from .names import did_you_mean


class ShippedLevels:
    """The maps in a folder, and in the given folders inside it. A name is a file's stem."""

    def __init__(self, folder: Path, *subfolders: str) -> None:
        self._folder = folder.resolve()
        self._subfolders = subfolders

    @cached_property
    def paths(self) -> dict[str, Path]:
        """By name, in alphabetical order."""
        folders = [self._folder, *(self._folder / name for name in self._subfolders)]
        return dict(sorted((path.stem, path) for each in folders for path in each.glob("*.tmx")))

    def find(self, level: str, folder: Path = Path()) -> Path:
        """The map that `level` means: a shipped level's name, or a path from `folder`."""
        if level in self.paths:
            return self.paths[level]
        for path in (folder / level, folder / level.replace("\\", "/")):
            if found := self._at(path):
                return found
        if level.casefold() in self.paths:
            return self.paths[level.casefold()]
        if os.path.isdir(folder / level):
            raise InputError(f"{folder / level}: is a folder. Name a map file in it.")
        hint = did_you_mean(level, self.paths) or f"The shipped levels are {', '.join(self.paths)}."
        raise InputError(f"{folder / level}: no such map file or shipped level. {hint}")

    def name(self, path: Path, folder: Path) -> str:
        """What to give `find`, with `folder`, to get the map at `path`."""
        path = Path(os.path.realpath(path.parent)) / path.name
        if path.stem in self.paths and self.paths[path.stem] == self._at(path):
            return path.stem
        try:
            relative = Path(os.path.relpath(path, os.path.realpath(folder))).as_posix()
        except ValueError:  # on another Windows drive
            return path.as_posix()
        return f"./{relative}" if relative in self.paths else relative

    def _at(self, path: Path) -> Path | None:
        """A shipped level that has moved into a subfolder still answers to its old path."""
        places = [path]
        if path.stem in self.paths:
            places += [path.parent / name / path.name for name in self._subfolders]
        return next(filter(os.path.isfile, places), None)
