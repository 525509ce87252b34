import tempfile
from functools import cache
from pathlib import Path

from game.tiled import load_level
from game.view.scene import Scene
from tests.support import write_map


def scene_of(stage):
    """A scene of a stage's world, with no tiles to draw."""
    return Scene(stage.world, _no_scenery())


@cache
def _no_scenery():
    with tempfile.TemporaryDirectory() as folder:
        return load_level(write_map(Path(folder) / "bare.tmj", "@\n#")).scenery
