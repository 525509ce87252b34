"""How big a map may be, and the messages that say so.

Most limits are checked before the memory is spent. `EDGE_CELLS`, and `OUTLINE_PIXELS` for tiles,
depend on how shapes fall on the grid, so they are counted as the terrain is built.
"""

MILLION = 1_000_000
MEGABYTE = 2**20

LAYER_CELLS = 4 * MILLION
MAP_CELLS = 16 * MILLION  # in all its layers
OBJECTS = 20_000
GROUP_DEPTH = 32
FILE_BYTES = 64 * MEGABYTE
IMAGE_PIXELS = 64 * MILLION
MAP_PIXELS = 256 * MILLION  # in all its images
PARTS = MILLION  # tiles, properties, points and the like
ENTITY_SIDE = 32_000  # world pixels, of an entity that takes its size from the map
ENTITY_PIXELS = 16 * MILLION  # in its area, as it may be drawn as one picture
SHAPE_POINTS = 10_000  # in one polygon or polyline
OUTLINE_PIXELS = 2 * MILLION  # round all the collision shapes that are not upright rectangles
EDGE_CELLS = MILLION  # the cells that one material fills only in part

TOO_MANY_OBJECTS = f"the map has over {OBJECTS:,} objects, which is the limit. Split the map."
TOO_DEEP = f"groups or properties are nested past the limit of {GROUP_DEPTH} deep. Ungroup some."
TOO_MANY_PARTS = (
    f"there are over {PARTS:,} parts (tiles, properties, points and the like, counting inherited "
    "ones), which is the limit. Split the map."
)
TOO_MUCH_COVERED = (
    f"the objects that collide cover over {MAP_CELLS // MILLION} million cells in all, which is "
    "the limit. Remove those that overlap."
)
TOO_MANY_LISTED_CELLS = (
    f"a layer lists more cells than the limit of {LAYER_CELLS // MILLION} million. Shrink it."
)
TOO_MANY_PIXELS = (
    f"the map's images pass the limit of {MAP_PIXELS // MILLION} megapixels in all. Use fewer."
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
        f"it spans {columns:,} x {rows:,} cells, and the limit is {LAYER_CELLS // MILLION} "
        f"million ({LAYER_CELLS:,}) a layer. Make the map smaller, or remove what lies far from "
        "the rest."
    )


def too_many_cells_in_all(cells: int) -> str:
    return (
        f"the layers hold {cells:,} cells, and the limit is {MAP_CELLS // MILLION} million "
        f"({MAP_CELLS:,}) in all. Merge layers, or make the map smaller."
    )


def entity_too_large(width: int, height: int) -> str:
    return (
        f"it is {width:,} x {height:,} px in the world, and the limit is {ENTITY_SIDE:,} px a side "
        f"and {ENTITY_PIXELS // MILLION} million in area. Make it smaller, or use several."
    )


def file_too_large(size: int) -> str:
    return (
        f"it holds {size:,} bytes, and the limit is {FILE_BYTES // MEGABYTE} MB a file. "
        "Make it smaller; a map shrinks with a compressed tile layer format."
    )


def image_too_large(width: int, height: int) -> str:
    return (
        f"it is {width:,} x {height:,}, and the limit is {IMAGE_PIXELS // MILLION} megapixels an "
        "image. Shrink it."
    )
