"""The world's units. Distances are pixels, speeds pixels a second, and y points down."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND  # seconds
TILE = 16  # what a `range` setting counts in, whatever the map's own tile size

# The camera keeps everything this near the hero's feet in the picture, sideways and up or down.
SURELY_ON_SCREEN = (11 * TILE, 4 * TILE)

# Entities further than this from the hero sleep, so a long level costs no more than a short one.
WAKE_RANGE = (42 * TILE, 28 * TILE)
WAKE_STEP = 8 * TILE  # how far the hero goes before the world looks again at who is near
# Sleepers this far to one side aren't even looked at until the hero has gone SURVEY_STEP. What is
# left between the two is more than the longest range of a chaser.
DISTANT, SURVEY_STEP = 180 * TILE, 64 * TILE
SMALL_CAST = 32  # in a level with no more entities than this, nobody needs to sleep
