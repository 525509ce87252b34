"""The player's settings, progress and ghosts."""

import json
import os
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import pygame

from game.engine.files import write_safely
from game.engine.saved_data import Change, Data, SavedData
from game.shell import progress
from game.shell.ghosts import Ghosts
from game.shell.progress import Bookmark, Record, read_progress
from game.shell.settings import Settings, read_settings

GAME = "Kettlehop"
GHOSTS = "ghosts"  # a folder


def home_folder() -> Path:
    if chosen := os.environ.get("KETTLEHOP_HOME"):
        return Path(chosen).expanduser()
    try:
        return Path(pygame.system.get_pref_path(GAME, GAME))
    except pygame.error:  # it could not be made; saving will say why
        return Path(os.path.expanduser("~/.kettlehop"))  # noqa: PTH111 - this one never raises


class Saves:
    """All that is kept between runs of the game. With no folder, nothing is read or written."""

    def __init__(self, folder: Path | None = None) -> None:
        self.notices: list[str] = []  # waiting to be shown
        self.settings = Settings()
        self.ghosts = Ghosts(folder and folder / GHOSTS, self.notify)
        self._folder = folder
        self._files: dict[str, SavedData] = {}
        self._progress_data: Data = {}
        self.progress = read_progress({})
        if folder:
            self._open(folder)

    @property
    def records(self) -> dict[str, Record]:
        return self.progress.records

    def notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._save("settings", lambda data: data | changes)  # another copy's changes stay

    def add_win(self, level: str, record: Record) -> None:
        self._change_progress(partial(progress.with_win, level=level, record=record))

    def add_leaves(self, level: str, names: tuple[str, ...]) -> None:
        self._change_progress(partial(progress.with_leaves, level=level, names=names))

    def set_bookmark(self, bookmark: Bookmark) -> None:
        self._change_progress(partial(progress.with_bookmark, bookmark=bookmark))

    def erase_progress(self) -> None:
        """The file is emptied only once its copy is safe."""
        self._use_progress({})
        self._save("progress", self._set_progress_aside)

    def flush(self) -> bool:
        """Try again whatever could not be saved, and return whether all of it now is."""
        results = [file.flush() for file in self._files.values()]
        return all(results)

    def _open(self, folder: Path) -> None:
        self._files["settings"] = SavedData(
            folder / "settings.json", game=GAME, check=read_settings, notify=self.notify
        )
        self._files["progress"] = SavedData(
            folder / "progress.json",
            game=GAME,
            check=read_progress,
            notify=self.notify,
            version=progress.VERSION,
            migrations={1: progress.from_version_1},
        )
        self.settings = read_settings(self._files["settings"].load(), self.notify)
        self._use_progress(self._files["progress"].load())

    def _use_progress(self, data: Data) -> Data:
        self._progress_data = data
        self.progress = read_progress(data)
        return data

    def _change_progress(self, change: Change) -> None:
        """In memory first, in case saving fails. The file may add what another copy has saved."""
        self._use_progress(change(self._progress_data))
        self._save("progress", lambda data: self._use_progress(change(data)))

    def _save(self, name: str, change: Change) -> None:
        """Change one file. Whatever the other could not save earlier is tried again too."""
        for each, file in self._files.items():
            if each == name:
                file.update(change)
            else:
                file.flush()

    def _set_progress_aside(self, data: Data) -> Data:
        assert self._folder is not None  # or nothing would be saved
        places = (self._folder / f"erased-{number}" for number in count(1))
        place = next(each for each in places if not any(each.glob("*")) and not each.is_file())
        place.mkdir(exist_ok=True)
        content = json.dumps({"version": progress.VERSION} | data, indent=2)
        write_safely(place / "progress.json", content.encode())
        if (self._folder / GHOSTS).exists():
            (self._folder / GHOSTS).rename(place / GHOSTS)
        self.notify(f"A copy of the erased progress is in {place}")
        return self._use_progress({})
