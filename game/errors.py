"""The error for bad input."""


class InputError(Exception):
    """Something the user gave us is wrong. The message names the place, the cause and the fix."""
