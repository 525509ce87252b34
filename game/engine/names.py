"""Matching the names that people type."""

from collections.abc import Collection
from difflib import get_close_matches

LONGEST_NAME = 60  # a longer word is no near miss, and slow to compare


def plain_name(text: str) -> str:
    """Names match whatever their case and spacing: `One Way` is `one_way`."""
    return "_".join(text.casefold().replace("-", " ").split())


def suggest(word: str, choices: Collection[str]) -> str:
    """The last sentence of an error: the nearest choice, or else all of them."""
    near = get_close_matches(word[:LONGEST_NAME], choices, n=1)
    return f"Did you mean '{near[0]}'?" if near else f"Use one of: {', '.join(choices)}."
