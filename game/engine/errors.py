"""The error for bad input."""


class InputError(Exception):
    """Something the user gave us is wrong. The message names the place, the cause and the fix."""

    def __str__(self) -> str:
        """Always one line, whatever characters the input put into it."""
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in super().__str__())
