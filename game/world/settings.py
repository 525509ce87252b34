"""Entity settings: a dataclass of defaults, filled in from a map's properties.

A field is a `number`, a `str`, a `bool` or an enum.
"""

import math
from collections.abc import Mapping
from dataclasses import Field, field, fields
from enum import Enum, IntEnum
from typing import Any


class Facing(IntEnum):
    LEFT = -1
    RIGHT = 1


class SettingError(ValueError):
    """A property has a value that its entity cannot use."""


def number(default: float, low: float, high: float) -> float:
    return field(default=default, metadata={"low": low, "high": high})


def plain_name(text: str) -> str:
    """Names match whatever their case and spacing: `One Way` is `one_way`."""
    return "_".join(text.casefold().replace("-", " ").split())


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
        raise SettingError(f"'{setting.name}' is {value!r}. Use {' or '.join(choices)}.")
    return choices[name]


def _read_number(setting: Field[Any], value: object) -> float:
    low, high = setting.metadata["low"], setting.metadata["high"]
    try:
        amount = float(str(value))
    except ValueError:
        amount = math.nan
    if not low <= amount <= high:
        raise SettingError(f"'{setting.name}' is {value!r}. Use a number from {low} to {high}.")
    return amount
