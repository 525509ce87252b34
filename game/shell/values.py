"""Checking the values in a saved file. Each raises `ValueError` with what it wanted."""

from game.engine.names import LONGEST_NAME
from game.engine.saved_data import Data


def table(value: object, name: str) -> Data:
    if not isinstance(value, dict):
        raise ValueError(f'"{name[:LONGEST_NAME]}" must be an object, in braces')
    return value


def boolean(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f'"{name}" must be true or false')
    return value


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise ValueError(f'"{name}" must be text, in quotes')
    return value


def whole_number(value: object, allowed: range, name: str) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or value not in allowed:
        raise ValueError(f'"{name}" must be a whole number from {allowed[0]} to {allowed[-1]:,}')
    return value
