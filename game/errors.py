"""The public name of the error for bad input."""

from game.engine.errors import InputError

__all__ = ["InputError"]
