"""Tiled files in, plain level data out. `steps.py` gives the order of the work."""

from game.engine.maps.problems import MapError, Problem
from game.engine.maps.scenery import Scenery
from game.tiled.loader import LoadedLevel, check_level, load_level, load_scenery
from game.tiled.watcher import LevelWatcher

__all__ = [
    "LevelWatcher",
    "LoadedLevel",
    "MapError",
    "Problem",
    "Scenery",
    "check_level",
    "load_level",
    "load_scenery",
]
