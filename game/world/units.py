"""The world's units. Distances are pixels, speeds pixels a second, and y points down."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND  # seconds
TILE = 16  # what a `range` setting counts in, whatever the map's own tile size

# The camera keeps everything this near the hero's feet in the picture, sideways and up or down.
SURELY_ON_SCREEN = (11 * TILE, 4 * TILE)
