"""A stage plays a level that is drawn in text, one character a tile, with no window.

`#` is ground, `=` a plank, `^` spikes, `H` a ladder and `~` water. An entity is its `symbol`.
"""

from engine import stage
from world import World


class Stage(stage.Stage, world=World):
    pass
