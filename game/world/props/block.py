"""What the solid blocks share. Each declares its own states."""

from game.engine.physics import Box
from game.engine.units import TILE
from game.world.entity import Entity


class Block(Entity):
    """A solid of one tile that stays in its place, and is whole again after a lost life."""

    size = (TILE, TILE)
    is_platform = True
    is_confined = True

    def restart(self) -> None:
        self.machine.send("restart")

    def territory(self) -> Box:
        """Wider than itself, so that it never sleeps under a walker that is awake."""
        left, top, right, bottom = self.box
        return Box(left - TILE, top - TILE, right + TILE, bottom)
