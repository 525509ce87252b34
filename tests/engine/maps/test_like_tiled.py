"""Odd maps, drawn by us and by Tiled's own rasterizer."""

import random

import numpy as np
import pytest
from PIL import Image

from game.cli import main
from tests.tiled.maps import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    layer,
    noise,
    objects,
    run_tiled,
    tag,
    thing,
    tileset,
    write_map,
)

SIZE = {"width": 12, "height": 9}
ALIGNMENTS = "topleft top topright left center right bottomleft bottom bottomright"


def cells(seed, highest=8, flips=(0,), **attributes):
    rng = random.Random(seed)
    gids = [rng.randint(1, highest) | rng.choice(flips) for _ in range(12 * 9)]
    return layer([gid if rng.random() < 0.6 else 0 for gid in gids], **SIZE, **attributes)


def scattered(seed, firsts=(1,), **choices):
    rng = random.Random(seed)
    return [
        thing(
            id=number + 1,
            gid=rng.choice(firsts) + rng.randrange(2) | rng.choice((0, FLIP_X, FLIP_Y)),
            **{"x": rng.randrange(190), "y": rng.randrange(150), "width": 16, "height": 16}
            | {name: rng.choice(values) for name, values in choices.items()},
        )
        for number in range(30)
    ]


def picture(source="odd.png", **attributes):
    return tag("imagelayer", tag("image", source=source), **attributes)


EVERY_FLIP = [number * FLIP_DIAGONAL for number in range(8)]
BIG = tileset(tag("tileoffset", x=-3, y=5), tilewidth=32, tileheight=24)
ALIGNED = [
    tileset(firstgid=1 + 8 * index, objectalignment=name)
    for index, name in enumerate(ALIGNMENTS.split())
]
COLLECTION = tileset(
    tag("tile", tag("image", source="odd.png"), id=0),
    tag("tile", tag("image", source="glass.png"), id=1),
    image=None,
)
GLASS = tileset(image="glass.png")
SIZES = {"width": (16, 32, 23, 7, 41.3), "height": (16, 48, 19, 9.7)}
FRACTIONS = {"x": [n * 7.13 for n in range(25)], "y": [n * 5.71 for n in range(25)]}

MAPS = {
    "flips": [tileset(), cells(1, flips=EVERY_FLIP)],
    "oversized flips": [BIG, cells(2, 2, EVERY_FLIP)],
    "odd-sized flips": [COLLECTION, cells(2, 2, EVERY_FLIP)],
    "alignments": [*ALIGNED, objects(*scattered(3, range(1, 73, 8)))],
    "scaled": [*ALIGNED, objects(*scattered(4, range(1, 73, 8), **SIZES))],
    "fractional places": [
        tileset(),
        objects(*scattered(5, **FRACTIONS), offsetx=2.4, offsety=-0.7),
    ],
    "half pixels": [COLLECTION, objects(*scattered(5, x=(10.5, 60.5), width=(21,), height=(13,)))],
    "right angles": [*ALIGNED, objects(*scattered(6, range(1, 73, 8), rotation=(90, 180, -90)))],
    "any angle": [tileset(), objects(*scattered(7, rotation=(10.5, 33, -121, 200), **SIZES))],
    "offset tiles as objects": [BIG, objects(*scattered(8, rotation=(0, 90), width=(32, 64)))],
    "index order": [tileset(), objects(*scattered(9), draworder="index")],
    "translucent layers": [GLASS, cells(10, opacity=0.5), cells(11, opacity=0.7, offsetx=5)],
    "nested groups": [
        tileset(),
        tag(
            "group",
            tag(
                "group", cells(12, tintcolor="#c0ffc0"), tintcolor="#ffa0ff", offsety=3, opacity=0.8
            ),
            objects(*scattered(13)),
            picture("glass.png", offsetx=40, tintcolor="#80ffffff"),
            tintcolor="#ffffb0",
            offsetx=-7,
        ),
    ],
    "repeated images": [
        picture(repeatx=1, repeaty=1, offsetx=-5, offsety=4),
        picture("glass.png", repeaty=1, offsetx=30, offsety=400),
    ],
}


def flattened(path):
    image = Image.open(path).convert("RGBA")
    ground = Image.new("RGBA", image.size, (40, 90, 110))
    return np.asarray(Image.alpha_composite(ground, image), dtype=int)


def share_alike(folder, *children, **attributes):
    noise(folder / "odd.png", 21, 13, seed=1)
    noise(folder / "glass.png", 64, 32, seed=2, alphas=(0, 90, 200, 255))
    path = write_map(folder, *children, **SIZE, **attributes)
    run_tiled("tmxrasterizer", "--no-smoothing", path, folder / "tiled.png")
    assert main(["render", str(path), "-o", str(folder / "ours.png")]) == 0
    ours, theirs = flattened(folder / "ours.png"), flattened(folder / "tiled.png")
    # The rasterizer adds margins for layers with offsets; the map is the part that fits best.
    height, width, _ = ours.shape
    return max(
        (abs(theirs[y : y + height, x : x + width] - ours).max(axis=2) <= 3).mean()
        for y in range(theirs.shape[0] - height + 1)[:8]
        for x in range(theirs.shape[1] - width + 1)[:8]
    )


@pytest.mark.parametrize("name", MAPS)
def test_a_map_looks_as_in_tiled(tmp_path, name):
    assert share_alike(tmp_path, *MAPS[name]) >= 0.995


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_overlapping_tiles_follow_the_render_order(tmp_path, order):
    assert share_alike(tmp_path, BIG, cells(20, 2), renderorder=order) >= 0.995
