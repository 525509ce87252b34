"""Matching the names that people type, and repeating them in messages."""

from collections.abc import Collection
from difflib import get_close_matches
from functools import lru_cache

LONGEST_NAME = 60  # a longer word is no near miss, and slow to compare

# How alike two names must be, from 0 to 1.
WORTH_A_GUESS = 0.6  # for a name that is certainly wrong
NEAR_MISS = 0.75  # for one that may just be its author's own word


def plain_name(text: str) -> str:
    """Names match whatever their case and spacing: `One Way` is `one_way`."""
    return "_".join(text.casefold().replace("-", " ").split())


def quoted(value: object) -> str:
    """A value from a file, made safe and short enough for a one-line message."""
    text = str(value)
    return repr(text if len(text) <= LONGEST_NAME else text[:LONGEST_NAME] + "...")


@lru_cache(maxsize=256)  # thousands of a map's objects may share one slip
def nearest(word: str, choices: tuple[str, ...], likeness: float = NEAR_MISS) -> str | None:
    """The choice for which `word` is probably a slip, if there is one."""
    matches = get_close_matches(word[:LONGEST_NAME], choices, n=1, cutoff=likeness)
    return matches[0] if matches else None


def did_you_mean(word: str, choices: Collection[str]) -> str:
    """A sentence that offers the nearest choice. It is empty if none is near."""
    near = nearest(word, tuple(choices), WORTH_A_GUESS)
    return f"Did you mean '{near}'?" if near else ""


def suggest(word: str, choices: Collection[str]) -> str:
    """The last sentence of an error: the nearest choice, or else all of them."""
    return did_you_mean(word, choices) or f"Use one of: {', '.join(choices)}."
