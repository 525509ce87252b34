"""Printing a command that the user can paste into their own shell."""

import re
import shlex
import sys
from pathlib import Path

# What neither cmd nor PowerShell gives a meaning to.
PLAIN_ON_WINDOWS = re.compile(r"[\w./\\:-]+")


def command_line(*words: str | Path) -> str:
    if sys.platform != "win32":
        return shlex.join(map(str, words))
    return " ".join(_quoted_for_windows(str(word)) for word in words)


def _quoted_for_windows(word: str) -> str:
    """Double quotes are the only kind that both shells know, and no file's name holds one."""
    return word if PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'
