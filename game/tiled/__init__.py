"""Kettlehop's levels, through the engine's map loader."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import maps
from game.engine.maps import LoadedLevel, MapError, Problem, Scenery
from game.paths import level_path
from game.tiled.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from game.engine.maps.levels.draft import Draft

__all__ = [
    "VOCABULARY",
    "LoadedLevel",
    "MapError",
    "Problem",
    "Scenery",
    "check_level",
    "load_level",
]


def load_level(path: Path | str) -> LoadedLevel:
    """From a map's path or a shipped level's name. Raises `InputError` if it has any error."""
    return maps.load_level(level_path(path), VOCABULARY)


def check_level(path: Path | str, *more_checks: Callable[["Draft"], None]) -> list[Problem]:
    """Every error, then every warning."""
    from game.tiled.examination import examine  # only a check needs it

    def run_checks(draft: "Draft") -> None:
        for check in (examine, *more_checks):
            check(draft)

    return maps.check_level(level_path(path), VOCABULARY, run_checks)
