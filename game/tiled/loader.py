"""The ways to load a map. They import the steps late, so that the title screen needn't wait."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.engine.maps.problems import MapError, Place, Problem
from game.engine.maps.reading.files import Files
from game.engine.maps.scenery import Scenery
from game.engine.simulation import Level
from game.paths import level_path


@dataclass(frozen=True)
class LoadedLevel:
    level: Level
    scenery: Scenery
    files: tuple[Path, ...]  # the map, then its tilesets, templates and images


def load_level(path: Path | str) -> LoadedLevel:
    """Raises `MapError` if the map has any error."""
    return load_from(Place(level_path(path)), Files())


def check_level(path: Path | str) -> list[Problem]:
    """Every error, then every warning."""
    place = Place(level_path(path))
    with suppress(MapError):
        load_from(place, Files())
    return sorted(dict.fromkeys(place.problems), key=lambda each: each.severity != "error")


def load_from(place: Place, files: Files) -> LoadedLevel:
    """For a caller that wants to know afterwards what was reported, or read."""
    from game.tiled.steps import read_level

    level, scenery = read_level(place, files)
    return LoadedLevel(level, scenery, tuple(files.stamps))


def load_scenery(path: Path | str) -> tuple[Scenery, list[Problem], list[Path]]:
    """How any map looks, level or not, with its warnings and files. Raises `MapError`."""
    from game.tiled.steps import read_scenery

    place, files = Place(level_path(path)), Files()
    return read_scenery(place, files), place.problems, list(files.stamps)
