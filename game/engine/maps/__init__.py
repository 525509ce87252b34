"""Tiled files in, plain data out, and drawing them.

`reading/` turns files into a document, `levels/` makes a level of that, and `drawing/` paints it.
"""

from .drawing.painter import MapPainter, draw_whole_map
from .loader import LoadedLevel, check_level, load_level, load_scenery
from .problems import MapError, Problem
from .scenery import Scenery
from .vocabulary import Vocabulary
from .watcher import LevelWatcher

__all__ = [
    "LevelWatcher",
    "LoadedLevel",
    "MapError",
    "MapPainter",
    "Problem",
    "Scenery",
    "Vocabulary",
    "check_level",
    "draw_whole_map",
    "load_level",
    "load_scenery",
]
