"""The error for bad input."""


class InputError(Exception):
    """Something the user gave us is wrong. The message names the place, the cause and the fix."""

    def __str__(self) -> str:
        return printable(super().__str__())


def printable(text: str) -> str:
    """One line that is safe to print and to draw, whatever characters the input put into it."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
