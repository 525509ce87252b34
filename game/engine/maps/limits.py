"""How big a map may be. Each limit is checked before the memory is spent."""

LAYER_CELLS = 4_000_000
MAP_CELLS = 16_000_000
OBJECTS = 20_000
GROUP_DEPTH = 32
FILE_BYTES = 64 * 2**20
IMAGE_PIXELS = 64_000_000
MAP_PIXELS = 256_000_000
PARTS = 1_000_000
SHAPE_POINTS = 10_000
OUTLINE_PIXELS = 2_000_000
EDGE_CELLS = 1_000_000

TOO_MANY_OBJECTS = f"the map has over {OBJECTS:,} objects, which is the limit. Split the map."
TOO_DEEP = f"groups or properties are nested past the limit of {GROUP_DEPTH} deep. Ungroup some."
TOO_MANY_PARTS = (
    f"there are over {PARTS:,} parts (tiles, properties, points and the like, counting inherited "
    "ones), which is the limit. Split the map."
)
TOO_MUCH_COVERED = (
    "the objects that collide cover over 16 million cells in all, which is the limit. "
    "Remove those that overlap."
)
TOO_MUCH_OUTLINE = (
    f"the collision shapes have over {OUTLINE_PIXELS:,} px of outline in all, not counting upright "
    "rectangles, which is the limit. Simplify them, or lower the 'scale'."
)
TOO_MANY_SHAPED_TILES = (
    f"tiles with collision shapes cover over {LAYER_CELLS:,} squares of 16 px, which is the "
    "limit. Remove the shapes from plain blocks, or lower the 'scale'."
)
TOO_MANY_EDGE_CELLS = (
    f"the edges of one material cut through over {EDGE_CELLS:,} squares of 16 px, which is the "
    "limit. Split the map, or choose a 'scale' that makes its tiles 16 px."
)


def too_large(width: int, height: int) -> str:
    return (
        f"it spans {width:,} x {height:,} px in the world, and the limit is the area of "
        "256,000 x 256,000. Lower the 'scale', or remove what lies far from the rest."
    )


def too_many_cells(columns: int, rows: int) -> str:
    return (
        f"it spans {columns:,} x {rows:,} cells, and the limit is 4 million ({LAYER_CELLS:,}) "
        "a layer. Make the map smaller, or remove what lies far from the rest."
    )
