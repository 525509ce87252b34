"""The player's settings and progress."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.engine.saved_data import Change, Data, SavedData
from game.shell.settings import Settings, read_settings
from game.shell.values import table, whole_number


class Record(NamedTuple):
    """The best of each, over all wins of one level."""

    ticks: int
    coins: int
    score: int
    all_coins: int  # how many the level held

    def best(self, other: "Record") -> "Record":
        return Record(
            ticks=min(self.ticks, other.ticks),
            coins=max(self.coins, other.coins),
            score=max(self.score, other.score),
            all_coins=max(self.all_coins, other.all_coins),
        )


def home_folder() -> Path:
    if chosen := os.environ.get("KETTLEHOP_HOME"):
        return Path(chosen).expanduser()
    try:
        return Path(pygame.system.get_pref_path("Kettlehop", "Kettlehop"))
    except pygame.error:  # it could not be made; saving will say why
        return Path(os.path.expanduser("~/.kettlehop"))  # noqa: PTH111 - this one never raises


class Saves:
    """With no folder, nothing is read or written."""

    def __init__(self, folder: Path | None = None) -> None:
        self.notices: list[str] = []  # waiting to be shown
        self.settings = Settings()
        self.records: dict[str, Record] = {}
        self._files: dict[str, SavedData] = {}
        if folder:
            stored = self._open(folder / "settings.json", read_settings)
            self.settings = read_settings(stored, self.notify)
            self.records = _read_records(self._open(folder / "progress.json", _read_records))

    def notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._save("settings", lambda data: data | changes)  # another copy's changes stay

    def add_win(self, level: str, record: Record) -> None:
        self._merge({level: record})
        self._save("progress", self._with_records)

    def flush(self) -> bool:
        """Try again whatever could not be saved, and return whether all of it now is."""
        results = [file.flush() for file in self._files.values()]
        return all(results)

    def _open(self, path: Path, check: Callable[[Data], object]) -> Data:
        file = SavedData(path, game="Kettlehop", check=check, notify=self.notify)
        self._files[path.stem] = file
        return file.load()

    def _save(self, name: str, change: Change) -> None:
        for each, file in self._files.items():
            if each == name:
                file.update(change)
            else:
                file.flush()

    def _merge(self, records: Mapping[str, Record]) -> None:
        for level, record in records.items():
            self.records[level] = record.best(self.records.get(level, record))

    def _with_records(self, data: Data) -> Data:
        self._merge(_read_records(data))
        old = data.get("levels", {})
        levels = {name: old.get(name, {}) | best._asdict() for name, best in self.records.items()}
        return data | {"levels": levels}


def _read_records(data: Data) -> dict[str, Record]:
    def read(name: str, entry: object) -> Record:
        values = {"coins": 0, "score": 0, "all_coins": 0} | table(entry, name)
        return Record(*(whole_number(values.get(key), range(10**9), key) for key in Record._fields))

    return {
        name: read(name, entry) for name, entry in table(data.get("levels", {}), "levels").items()
    }
