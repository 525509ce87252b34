"""Entity settings: a dataclass of defaults, filled in from a map's properties.

A field is an `int`, a `float`, a `str`, a `bool` or an enum. `number` gives one limits.
"""

import math
from collections.abc import Mapping
from dataclasses import Field, field, fields
from enum import Enum, IntEnum
from typing import Any

from ..names import plain_name


class Facing(IntEnum):
    LEFT = -1
    RIGHT = 1


class SettingError(ValueError):
    """A property has a value that its entity cannot use."""


def number(default: float, low: float, high: float) -> float:
    """A setting with limits, as in `speed: float = number(30, low=0, high=300)`."""
    return field(default=default, metadata={"low": low, "high": high})


def read_settings(kind: type[Any], properties: Mapping[str, object]) -> Any:
    """`properties` is keyed by plain names. Those that aren't settings are ignored."""
    given = [setting for setting in fields(kind) if setting.name in properties]
    return kind(**{each.name: read_setting(each, properties[each.name]) for each in given})


def read_setting(setting: Field[Any], value: object) -> Any:
    default = setting.default
    if isinstance(default, Enum):
        return _choose(setting, value, {each.name.lower(): each for each in type(default)})
    if isinstance(default, bool):
        return _choose(setting, value, {"true": True, "false": False})
    if isinstance(default, str):
        return str(value)
    return _read_number(setting, value)


def _choose(setting: Field[Any], value: object, choices: Mapping[str, object]) -> object:
    name = plain_name(str(value))
    if name not in choices:
        raise _refusal(setting, value, " or ".join(choices))
    return choices[name]


def _read_number(setting: Field[Any], value: object) -> float:
    try:
        amount = float(str(value))
    except ValueError:
        amount = math.nan
    if setting.metadata:
        low = setting.metadata["low"]
        high = setting.metadata["high"]
        if not low <= amount <= high:
            raise _refusal(setting, value, f"a number from {low} to {high}")
    if setting.type in (int, "int"):
        if not amount.is_integer():
            raise _refusal(setting, value, "a whole number")
        return int(amount)
    if not math.isfinite(amount):
        raise _refusal(setting, value, "a number")
    return amount


def _refusal(setting: Field[Any], value: object, wanted: str) -> SettingError:
    return SettingError(f"'{setting.name}' is {value!r}. Use {wanted}.")
