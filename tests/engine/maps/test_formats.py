"""Every way in which Tiled saves a map gives the same values."""

import gzip
import io
import json
import struct
import zlib

import pytest
from PIL import Image

from game.engine.maps import MapError, load_scenery
from game.engine.maps.scenery import Flips, Look
from game.engine.physics.box import Box
from game.tiled import load_level
from tests.tiled.maps import (
    EXIT,
    FLIP_DIAGONAL,
    FLIP_X,
    FLOOR,
    HERO,
    SOLID,
    as_data,
    chunks,
    csv,
    errors,
    layer,
    noise,
    objects,
    packed,
    properties,
    run_tiled,
    tag,
    thing,
    tileset,
    warnings,
    write_level,
    write_map,
    zstd,
)

GIDS = [1, 2, 0, 4, 5 | FLIP_X, 6, 7, 8, 0, 1, 0, 2]
PACKED = struct.pack("<12I", *GIDS)


def layers(path):
    return load_scenery(path)[0].layers


def spawn(path, kind):
    return next(each for each in load_level(path).level.spawns if each.kind == kind)


@pytest.mark.parametrize(
    "data",
    [
        tag("data", csv(GIDS), encoding="csv"),
        tag("data", "\r\n" + ", ".join(map(str, GIDS)) + ",\r\n", encoding="csv"),
        tag("data", *(f'\n <tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)),
        tag("data", csv(map(float, GIDS)), encoding="csv"),
        packed(PACKED),
        packed(zlib.compress(PACKED), "zlib"),
        packed(gzip.compress(PACKED), "gzip"),
        packed(zstd.compress(PACKED), "zstd"),
    ],
    ids=["csv", "loose csv", "xml", "with points", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_cells(tmp_path, data):
    (ground,) = layers(write_map(tmp_path, tileset(), layer(data)))
    assert list(ground.cells.gids) == GIDS
    assert ground.tiles[5 | FLIP_X].flips == Flips(horizontal=True)
    assert ground.tiles[5 | FLIP_X].picture.area == Box.of_size(0, 16, 16, 16)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (tag("data", "1,2,3", encoding="csv"), "3 cells, but should have 12"),
        (tag("data", csv([1] * 11) + ",x", encoding="csv"), "other than tile ids"),
        (tag("data", csv([1] * 11) + ",-1", encoding="csv"), "other than tile ids"),
        (
            tag("data", csv([1] * 11 + [99]), encoding="csv"),
            "cell (3, 2) in layer 'ground': tile id 99",
        ),
        (tag("data", csv([1] * 11) + ",1.5", encoding="csv"), "other than tile ids"),
        (tag("data", "1", encoding="morse"), "encoding 'morse'"),
        (packed(PACKED[:-4]), "11 cells"),
        (packed(zlib.compress(PACKED)[:-3], "zlib"), "zlib data is damaged"),
        (packed(PACKED, "zstd"), "zstd data is damaged"),
        (packed(PACKED, "rar"), "compression 'rar'"),
        ("", "0 cells"),
    ],
)
def test_bad_cells_are_named(tmp_path, data, words):
    (error,) = errors(write_level(tmp_path, layer(data)))
    assert "layer 'ground'" in error
    assert words in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_map_may_have_a_byte_order_mark_and_a_blank_first_line(tmp_path, encoding):
    path = write_level(tmp_path, properties(title="Höhle 洞"))
    text = '\r\n<?xml version="1.0" encoding="UTF-8"?>\r\n' + path.read_text("utf-8")
    path.write_text(text, encoding)
    assert load_level(path).level.title == "Höhle 洞"


def test_a_map_is_read_in_the_encoding_that_it_declares(tmp_path):
    path = write_level(tmp_path, properties(title="Höhle"))
    text = '<?xml version="1.0" encoding="ISO-8859-1"?>' + path.read_text("utf-8")
    path.write_text(text, "latin-1")
    assert load_level(path).level.title == "Höhle"


def test_a_control_character_from_the_file_is_shown_escaped(tmp_path):
    size = {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16}
    layers = [{"type": "imagelayer", "image": "a\0\x1b.png"}]
    (tmp_path / "map.tmj").write_text(json.dumps({"layers": layers} | size))
    assert r"a\x00\x1b.png: the file is missing" in errors(tmp_path / "map.tmj")[0]


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    with pytest.raises(MapError, match=f"'{orientation}', and only orthogonal"):
        load_scenery(write_level(tmp_path, orientation=orientation))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("hello", "neither XML nor JSON"),
        (tileset(), "holds a 'tileset', not a map"),
        ('{"type": "tileset"}', "holds a 'tileset', not a map"),
        ('{"layers": 3}', "'layers' should be a list"),
        (
            '{"tilesets": [{"tiles": [{"objectgroup": {"objects": [{"polygon": 3}]}}]}]}',
            "'polygon' should be a list",
        ),
        ("<map>\n<layer", "line 2"),
        ('{\n"width":', "line 2"),
        ('<map tilewidth="16" tileheight="16" height="3"/>', "no 'width'"),
    ],
)
def test_what_is_not_a_map_is_refused(tmp_path, text, words):
    (tmp_path / "map.tmx").write_text(text)
    (error,) = errors(tmp_path / "map.tmx")
    assert words in error


def test_an_infinite_map_keeps_its_coordinates(tmp_path):
    data = chunks((-4, -2, [0, 0, 0, 1]), (2, 2, [1, 0, 0, 0]), (8, 8, [0] * 4))
    hero = thing(type="hero", x=-40, y=-16)
    loaded = load_level(
        write_map(tmp_path, tileset(), layer(data, SOLID), objects(hero), infinite=1)
    )
    assert loaded.scenery.bounds == Box.of_size(-48, -16, 96, 64)
    grid = loaded.level.terrain.grid
    assert (grid.left, grid.top, grid.right, grid.bottom) == (-48, -208, 48, 48)  # the hero and sky
    assert [index for index, cell in enumerate(loaded.level.terrain.solid.cells) if cell] == [
        72,
        95,
    ]
    assert (loaded.level.spawns[0].x, loaded.level.spawns[0].y) == (-40, -16)


def test_layers_keep_their_order_and_inherit_from_groups(tmp_path):
    image = tag("imagelayer", tag("image", source="tiles.png"), offsetx=0.5, parallaxx=0.5)
    inner = tag("group", image, tag("imagelayer"), opacity=0.5, tintcolor="#80ffff")
    outer = tag("group", inner, opacity=0.5, offsetx=2, parallaxx=0.5, tintcolor="#80ffff00")
    hidden = tag("group", layer(FLOOR), visible=0)
    found = layers(
        write_map(tmp_path, tileset(), objects(thing(gid=1)), outer, hidden, layer(FLOOR))
    )
    assert [type(each).__name__ for each in found] == ["ObjectLayer", "ImageLayer", "TileLayer"]
    assert found[1].look == Look(True, (2.5, 0), (0.25, 1), 0.25, (128, 255, 0, 128))


def test_a_tint_without_its_hash_is_ignored_as_in_tiled(tmp_path):
    (ground,) = layers(write_map(tmp_path, tileset(), layer(FLOOR, tintcolor="123456")))
    assert ground.look == Look()


def test_margins_count_and_a_stale_image_size_does_not(tmp_path):
    noise(tmp_path / "sub/spaced.png", 37, 37)
    image = tag("image", source="sub\\spaced.png", width=500, height=16, trans="#ff00ff")
    spaced = tileset(image, image=None, margin=1, spacing=3, columns=20)
    (ground,) = layers(write_map(tmp_path, spaced, layer([4] * 12)))
    assert ground.tiles[4].picture[1:] == (Box.of_size(20, 20, 16, 16), (255, 0, 255, 255))


def test_a_collection_has_sub_rectangles_flips_and_animation(tmp_path):
    frames = tag("animation", *(tag("frame", tileid=n, duration=100 + n) for n in (7, 0)))
    image = tag("image", source="tiles.png")
    tiles = tag("tile", image, frames, id=0), tag("tile", image, id=7, x=8, y=4, width=20, height=9)
    gid = 1 | FLIP_DIAGONAL
    (ground,) = layers(write_map(tmp_path, tileset(*tiles, image=None), layer([gid] * 12)))
    shown = [(picture.area, duration) for picture, duration in ground.tiles[gid].frames]
    assert shown == [(Box.of_size(8, 4, 20, 9), 107), (Box.of_size(0, 0, 64, 32), 100)]
    assert ground.tiles[gid].flips == Flips(diagonal=True)


def test_a_tileset_that_has_grown_does_not_leak_into_the_next(tmp_path):
    grown = tileset(tag("tile", SOLID, id=5))
    path = write_map(tmp_path, grown, tileset(firstgid=5), layer([6] * 12), objects(HERO))
    assert not any(load_level(path).level.terrain.solid.cells)


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp", "tga"])
def test_common_image_formats_load(tmp_path, suffix):
    Image.new("RGB", (48, 20), "red").save(tmp_path / f"sheet.{suffix}")
    (ground,) = layers(write_map(tmp_path, tileset(image=f"sheet.{suffix}"), layer(FLOOR)))
    assert ground.tiles[1].picture.image.get_size() == (48, 20)


def test_an_image_may_be_embedded(tmp_path):
    png = io.BytesIO()
    Image.new("RGB", (16, 16), "red").save(png, "png")
    image = tag("image", packed(png.getvalue()), format="png")
    (ground,) = layers(write_map(tmp_path, tileset(image, image=None), layer(FLOOR)))
    assert ground.tiles[1].picture.image.get_at((0, 0)) == (255, 0, 0, 255)


@pytest.mark.parametrize("keep", [0, 10, 30, 2000])
def test_a_broken_image_is_an_error_when_loading(tmp_path, keep):
    path, image = write_level(tmp_path), tmp_path / "tiles.png"
    image.write_bytes(image.read_bytes()[:keep])
    with pytest.raises(MapError, match=r"cannot use image .*tiles\.png"):
        load_level(path)


def test_missing_files_that_nothing_shows_are_only_warnings(tmp_path):
    path = write_level(
        tmp_path,
        tileset(firstgid=20, image="gone.png"),
        tag("tileset", firstgid=40, source="gone.tsx"),
        tag("tileset", firstgid=60, source=":/automap-tiles.tsx"),
        tag("imagelayer", tag("image", source="sketch.png"), visible=0),
    )
    assert errors(path) == []
    for name, warning in zip(("gone.tsx", "gone.png", "sketch.png"), warnings(path), strict=True):
        assert name in warning


def test_what_is_not_drawn_loads_with_a_warning(tmp_path):
    words = objects(thing(tag("text", "Hello")))
    blend, text = warnings(write_level(tmp_path, layer(FLOOR, mode="multiply"), words))
    assert "blend mode 'multiply'" in blend
    assert "text objects are not drawn" in text


EVERY_TYPE = """<properties>
 <property name="Width" type="int" value="3"/><property name="type" type="float" value="1.5"/>
 <property name="image" type="bool" value="true"/>
 <property name="source" type="file" value="a.wav"/>
 <property name="shade" type="color" value="#80ff0000"/><property name="empty" value=""/>
 <property name="friend" type="object" value="2"/><property name="Two Lines">a
b</property>
 <property name="stats" type="class" propertytype="Stats">
  <properties><property name="hp" type="int" value="4"/></properties></property>
 <property name="loot" type="list"><item type="int" value="1"/><item value="x"/></property>
 <property name="odd" type="int" value="many"/><property name="new" type="quaternion" value="q"/>
</properties>"""


def test_every_property_type_is_read_whatever_its_name(tmp_path):
    coin = objects(thing(EVERY_TYPE, type="coin"), EVERY_TYPE)
    path = write_level(tmp_path, coin, EVERY_TYPE, tiles=tag("tile", EVERY_TYPE, id=0))
    assert spawn(path, "coin").properties == {
        **{"width": 3, "type": 1.5, "image": True, "source": "a.wav", "shade": "#80ff0000"},
        **{"empty": "", "friend": 2, "two_lines": "a\nb", "stats.hp": 4},
        **{"loot.0": 1, "loot.1": "x", "odd": "many", "new": "q"},
    }


def write_template(folder):
    tile = tag("tile", properties(a="tile", b="tile", c="tile"), id=1, class_="coin")
    noise(folder / "parts/other.png", 32, 16)
    (folder / "parts/set.xml").write_text(tileset(tile, image="other.png"))
    model = tag("object", properties(b="template", c="template"), gid=4, width=32, height=32)
    source = tag("tileset", firstgid=3, source="set.xml")
    (folder / "parts/coin.tx").write_text(tag("template", source, model))


def test_an_object_overrides_its_template_which_overrides_its_tile(tmp_path):
    write_template(tmp_path)
    coin = thing(properties(c="own"), template="parts/coin.tx", x=0, width=20)
    path = write_level(tmp_path, objects(coin))
    found = spawn(path, "coin")
    assert (found.x, found.y, found.properties) == (
        10,
        32,
        {"a": "tile", "b": "template", "c": "own"},
    )
    names = {file.name for file in load_level(path).files}
    assert names == {"map.tmx", "tiles.png", "coin.tx", "set.xml", "other.png"}


def test_json_tilesets_and_templates_work_in_a_json_map(tmp_path):
    noise(tmp_path / "tiles.png", 64, 32)
    size = {"tilewidth": 16, "tileheight": 16}
    solid = {"id": 0, "properties": [{"name": "collision", "type": "string", "value": "solid"}]}
    typed = [
        {"name": "stats", "type": "class", "value": {"hp": 4, "deep": {"on": True}}},
        {"name": "loot", "type": "list", "value": [{"type": "float", "value": 2}]},
    ]
    route = [{"x": 0, "y": 0}, {"x": 8.0, "y": -4}]
    placed = [
        {"id": 1, "class": "hero", "x": 24, "y": 32, "point": True, "type": ""},
        {"id": 2, "template": "lift.tj", "x": 10, "y": 20},
    ]
    files = {
        "set.tsj": {"image": "tiles.png", "tiles": [solid], **size},
        "lift.tj": {"object": {"type": "platform", "polyline": route, "properties": typed}},
        "map.json": {
            **{"width": 4, "height": 3, "infinite": False, **size},
            "tilesets": [{"firstgid": 1, "source": "set.tsj"}],
            "layers": [
                {"type": "tilelayer", "width": 4, "height": 3, "data": FLOOR},
                {"type": "group", "layers": [{"type": "objectgroup", "objects": placed}]},
            ],
        },
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content, indent=1))
    level = load_level(tmp_path / "map.json").level
    assert list(level.terrain.solid.cells) == FLOOR
    assert level.spawns[1].path == ((10, 20), (18, 16))
    assert level.spawns[1].properties == {"stats.hp": 4, "stats.deep.on": True, "loot.0": 2.0}


def test_json_from_before_tiled_1_2_keeps_its_properties(tmp_path):
    noise(tmp_path / "tiles.png", 64, 32)
    size = {"tilewidth": 16, "tileheight": 16}
    tiles = {"firstgid": 1, "image": "tiles.png", "tileproperties": {"0": {"collision": "solid"}}}
    old = {"width": 4, "height": 3, "properties": {"title": "Old"}, "tilesets": [tiles | size]}
    old["layers"] = [
        {"type": "tilelayer", "data": FLOOR},
        {"type": "objectgroup", "objects": [{"type": "hero", "x": 24, "y": 32}, {"type": "exit"}]},
    ]
    (tmp_path / "old.json").write_text(json.dumps(old | size))
    level = load_level(tmp_path / "old.json").level
    assert (level.title, list(level.terrain.solid.cells)) == ("Old", FLOOR)
    assert [each.name for each in level.spawns] == ["hero", "exit#2"]


def test_tiled_s_own_json_of_an_odd_map_means_the_same(tmp_path):
    write_template(tmp_path)
    route = thing(tag("polygon", points="2,2 20,0 9,-9"), id=7, type="platform", rotation=90)
    things = objects(HERO, EXIT, route, thing(template="parts/coin.tx"), offsety=-3)
    ground = tag("group", layer(chunks((-2, 2, [1] * 4), (2, 2, [1, 0, 0, 2]))), SOLID, visible=0)
    used = tileset(), tag("tileset", firstgid=9, source="parts/set.xml")
    path = write_map(tmp_path, *used, ground, things, infinite=1)
    run_tiled("tiled", "--export-map", "json", path, tmp_path / "map.tmj")
    assert as_data(load_level(tmp_path / "map.tmj").level) == as_data(load_level(path).level)
