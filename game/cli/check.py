"""`kettlehop check`: list every error and warning in maps."""

import argparse
import sys

from game.errors import InputError
from game.paths import find_level
from game.tiled import check_level


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels", metavar="LEVEL", nargs="+", help="a map's path, or a shipped level's name"
    )


def run(arguments: argparse.Namespace) -> int:
    passed = [_check(level) for level in arguments.levels]
    return 0 if all(passed) else 1


def _check(level: str) -> bool:
    try:
        path = find_level(level)
    except InputError as error:
        _say(str(error))
        return False
    problems = check_level(path)
    for problem in problems:
        _say(str(problem))
    if not problems:
        _say(f"{path}: ok")
    return not any(problem.severity == "error" for problem in problems)


def _say(line: str) -> None:
    """Names in a map may be in any script, and the terminal may not be."""
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding))
