"""The player's settings, and how they are read from settings.json."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from game.engine.input import Bindings, default_keys, default_pad_buttons
from game.engine.input.bindings import FREE_KEYS, FREE_PAD_BUTTONS, SCANCODE_COUNT, completed
from game.engine.names import LONGEST_NAME, nearest, plain_name
from game.engine.saved_data import Data
from game.shell.values import boolean, table, whole_number
from game.world.controls import BUTTONS

VOLUMES = range(11)
SPEEDS = range(50, 101, 10)  # per cent
WINDOW_SIDES = range(1, 2**15)

Notify = Callable[[str], object]


@dataclass(frozen=True)
class Settings:
    """Every option, with its default."""

    music_volume: int = 8
    effect_volume: int = 8
    fullscreen: bool = False
    shake: bool = True
    flashing: bool = True
    speed: int = 100
    no_damage: bool = False
    keys: Bindings = field(default_factory=lambda: default_keys(BUTTONS))
    buttons: Bindings = field(default_factory=lambda: default_pad_buttons(BUTTONS))
    window_size: tuple[int, int] | None = None
    ghost: bool = True


def read_settings(data: Data, notify: Notify = lambda notice: None) -> Settings:
    """Anything left out keeps its default. Raises `ValueError` for a bad value."""
    names = [each.name for each in fields(Settings)]
    values = {}
    for name, spelling in _spellings(data, [*names, "version"], notify).items():
        try:
            if name in names:
                values[name] = _read(name, data[spelling], notify)
        except ValueError as error:
            if spelling == name and name != "window_size":
                raise
            # Release 1 ignored this key, so a bad value must not make its file count as damaged.
            notify(f"settings.json: {error}, so it is ignored.")
    return Settings(**values)


def _read(name: str, value: object, notify: Notify) -> Any:
    match name:
        case "music_volume" | "effect_volume":
            return whole_number(value, VOLUMES, name)
        case "speed":
            return whole_number(value, range(SPEEDS[0], SPEEDS[-1] + 1), name)
        case "keys":
            return _read_bindings(value, default_keys(BUTTONS), FREE_KEYS, name, notify)
        case "buttons":
            defaults = default_pad_buttons(BUTTONS)
            return _read_bindings(value, defaults, FREE_PAD_BUTTONS, name, notify)
        case "window_size":
            return _read_numbers(value, 2, WINDOW_SIDES, name)
    return boolean(value, name)


def _read_bindings(
    value: object, defaults: Bindings, free: Sequence[int], name: str, notify: Notify
) -> Bindings:
    given = table(value, name)
    saved: dict[str, tuple[int, ...]] = {}
    for action, spelling in _spellings(given, defaults, notify).items():
        try:
            count = len(defaults[action])
            codes = _read_numbers(given[spelling], count, range(SCANCODE_COUNT), action)
            taken = [code for each in (*saved.values(), codes) for code in each]
            for code in codes:
                if code not in free or taken.count(code) > 1:
                    raise ValueError(f"{code} is reserved, or used twice")
            saved[action] = codes
        except ValueError as error:
            if spelling == action:
                raise ValueError(f'in "{name}", {error}') from None
            notify(f'settings.json: {error}, so "{spelling}" is ignored.')
    return completed(saved, defaults, free)


def _read_numbers(value: object, count: int, allowed: range, name: str) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or len(value) != count:
        raise ValueError(f'"{name}" must be a list of {count}')
    return tuple(whole_number(each, allowed, name) for each in value)


def _spellings(data: Data, names: Collection[str], notify: Notify) -> dict[str, str]:
    """How the file spells each name that it has. Exact spellings come first, and win."""
    spellings = {name: name for name in names if name in data}
    for spelling in data:
        name = plain_name(spelling[:LONGEST_NAME])
        if name in names:
            spellings.setdefault(name, spelling)
        elif near := nearest(name, tuple(names)):
            notify(f'settings.json: "{spelling}" is ignored. Did you mean "{near}"?')
    return spellings
