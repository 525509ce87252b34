"""How big a map may be. Each limit is checked before the memory is spent."""

LAYER_CELLS = 4_000_000
MAP_CELLS = 16_000_000
OBJECTS = 20_000
GROUP_DEPTH = 32
FILE_BYTES = 64 * 2**20
IMAGE_PIXELS = 64_000_000
MAP_PIXELS = 256_000_000
PARTS = 1_000_000

TOO_MANY_OBJECTS = f"the map has over {OBJECTS:,} objects, which is the limit. Split the map."
TOO_DEEP = f"groups or properties are nested past the limit of {GROUP_DEPTH} deep. Ungroup some."
TOO_MANY_PARTS = (
    f"there are over {PARTS:,} parts (tiles, properties, points and the like, counting inherited "
    "ones), which is the limit. Split the map."
)


def too_many_cells(columns: int, rows: int) -> str:
    return (
        f"it spans {columns:,} x {rows:,} cells, and the limit is 4 million ({LAYER_CELLS:,}) "
        "a layer. Make the map smaller, or remove what lies far from the rest."
    )
