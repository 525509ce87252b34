"""The player's settings and progress."""

import os
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.engine.saved_data import Change, Data, SavedData
from game.shell import bindings
from game.shell.bindings import Bindings

VOLUMES = range(11)
SPEEDS = range(50, 101, 10)  # per cent


@dataclass(frozen=True)
class Settings:
    music_volume: int = 8
    effect_volume: int = 8
    fullscreen: bool = False
    shake: bool = True
    flashing: bool = True
    speed: int = 100
    no_damage: bool = False
    keys: Bindings = field(default_factory=lambda: bindings.KEYS)
    buttons: Bindings = field(default_factory=lambda: bindings.BUTTONS)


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
            self.settings = _read_settings(self._open(folder / "settings.json", _read_settings))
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
        values = {"coins": 0, "score": 0, "all_coins": 0} | _table(entry, name)
        return Record(*(_whole(values.get(key), range(10**9), key) for key in Record._fields))

    return {
        name: read(name, entry) for name, entry in _table(data.get("levels", {}), "levels").items()
    }


def _read_settings(data: Data) -> Settings:
    """Anything left out keeps its default."""
    values = vars(Settings()) | data
    switches = {name: values[name] for name in ("fullscreen", "shake", "flashing", "no_damage")}
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise ValueError(f'"{name}" must be true or false')
    return Settings(
        music_volume=_whole(values["music_volume"], VOLUMES, "music_volume"),
        effect_volume=_whole(values["effect_volume"], VOLUMES, "effect_volume"),
        speed=_whole(values["speed"], range(SPEEDS[0], SPEEDS[-1] + 1), "speed"),
        keys=_read_bindings(values["keys"], bindings.KEYS, bindings.FREE_KEYS, "keys"),
        buttons=_read_bindings(
            values["buttons"], bindings.BUTTONS, bindings.FREE_BUTTONS, "buttons"
        ),
        **switches,
    )


def _read_bindings(value: object, defaults: Bindings, free: Container[int], name: str) -> Bindings:
    given, taken, read = _table(value, name), set(), {}
    for action, default in defaults.items():
        codes = given.get(action, default)
        if not isinstance(codes, list | tuple) or len(codes) != len(default):
            raise ValueError(f'"{action}" in "{name}" must be a list of {len(default)}')
        read[action] = tuple(_whole(code, range(512), action) for code in codes)
        for code in read[action]:
            if code not in free or code in taken:
                raise ValueError(f'{code} in "{name}" is reserved, or used twice')
            taken.add(code)
    return read


def _table(value: object, name: str) -> Data:
    if not isinstance(value, dict):
        raise ValueError(f'"{name[:40]}" must be an object, in braces')
    return value


def _whole(value: object, allowed: range, name: str) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or value not in allowed:
        raise ValueError(f'"{name}" must be a whole number from {allowed[0]} to {allowed[-1]:,}')
    return value
