"""Kettlehop's levels, through the engine's map loader."""

from pathlib import Path

from game.engine import maps
from game.engine.maps import LoadedLevel, MapError, Problem, Scenery
from game.paths import level_path
from game.tiled.vocabulary import VOCABULARY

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


def check_level(path: Path | str) -> list[Problem]:
    """Every error, then every warning."""
    from game.tiled.examination import examine  # only a check needs it

    return maps.check_level(level_path(path), VOCABULARY, examine)
