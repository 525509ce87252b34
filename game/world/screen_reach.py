"""What the world may assume about the picture. The camera keeps this promise."""

from game.engine.units import TILE

# Everything this near the hero's feet is in the picture: sideways, and up or down.
SURELY_ON_SCREEN = (11 * TILE, 4 * TILE)
