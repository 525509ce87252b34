"""The order of the six levels, given which have been won."""

from collections.abc import Container
from itertools import pairwise

from game.paths import campaign_levels


def level_to_continue(won: Container[str]) -> str:
    levels = campaign_levels()
    return next((level for level in levels if level not in won), levels[0])


def level_after(level: str | None) -> str | None:
    """None after the last, and for a map outside the campaign."""
    return next((after for before, after in pairwise(campaign_levels()) if before == level), None)


def is_open(level: str, won: Container[str]) -> bool:
    levels = campaign_levels()
    index = levels.index(level)
    return index == 0 or level in won or levels[index - 1] in won
