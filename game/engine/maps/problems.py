"""What is wrong with a map, and where."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..errors import InputError, printable
from ..names import did_you_mean, nearest, quoted

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    """One error or warning about a map. As text it is one line."""

    severity: Severity
    file: Path
    part: str  # the layer, object or tile; empty for the file as a whole
    message: str

    def __str__(self) -> str:
        file = " ".join(str(self.file).splitlines())
        pieces = (self.severity, self.part, self.message)
        return f"{file}: " + printable(": ".join(piece for piece in pieces if piece))


class MapError(InputError):
    """A map cannot be used. `files` are those it needs, so far as they are known."""

    def __init__(
        self, errors: Sequence[Problem], files: Sequence[Path] = (), check_command: str = ""
    ) -> None:
        super().__init__(errors, files, check_command)
        self.errors = tuple(errors)
        self.files = tuple(files)
        self._check_command = check_command

    def __str__(self) -> str:
        first, *others = self.errors
        if not others:
            return str(first)
        if self._check_command:
            return f"{first} (`{self._check_command}` lists {len(others)} more.)"
        return f"{first} (And {len(others)} more.)"


class UnreadableError(Exception):
    """The cause and the fix, raised by code that doesn't know the place."""


class LimitError(UnreadableError):
    """The input is too big to go on with."""


@dataclass(slots=True)
class Place:
    """Part of a file. All the places of one map report to one list."""

    file: Path
    part: str = ""
    problems: list[Problem] = field(default_factory=list, repr=False, compare=False)

    def at(self, part: str, file: Path | None = None) -> "Place":
        """Another part of this file, or of `file`."""
        return Place(file or self.file, part, self.problems)

    def report(self, severity: Severity, message: str) -> None:
        self.problems.append(Problem(severity, self.file, self.part, message))

    def error(self, message: str) -> None:
        self.report("error", message)

    def warn(self, message: str) -> None:
        self.report("warning", message)

    def errors(self) -> list[Problem]:
        """The errors of the whole map so far, each once."""
        return [each for each in dict.fromkeys(self.problems) if each.severity == "error"]

    def fatal(self, message: str) -> MapError:
        """Report an error after which nothing more can be read. The caller raises the result."""
        self.error(message)
        return MapError(self.problems[-1:])


def suggestion(word: str, choices: Collection[str]) -> str:
    """The nearest choice, and then all of them, as Tiled may not list them."""
    return f"{did_you_mean(word, choices)} Use one of: {', '.join(sorted(choices))}.".lstrip()


def warn_of_near_names(names: Iterable[str], known: Collection[str], place: Place) -> None:
    for name in names:
        if name not in known and (near := nearest(name, tuple(known))):
            place.warn(f"the property {quoted(name)} is ignored. Did you mean '{near}'?")


def enum_hint(value: object) -> str:
    """A sentence to add where a word was wanted, if a number was found."""
    if type(value) is not int:
        return ""
    return " If this is an enum stored as a number, set its 'Save as' to String in Tiled."
