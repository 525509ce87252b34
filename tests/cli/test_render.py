import pytest
from PIL import Image

from game.cli import main
from tests.tiled.maps import FLOOR, chunks, layer, objects, tag, thing, tileset, write_map


def render(path):
    assert main(["render", str(path), "-o", str(path.parent / "out.png")]) == 0
    return Image.open(path.parent / "out.png").convert("RGBA")


def test_any_map_is_drawn_with_its_entities_on_a_transparent_ground(tmp_path):
    things = objects(thing(gid=2, type="coin", x=0, y=16), thing(type="dragon", width=9, height=9))
    ground = layer(FLOOR, parallaxx=0.2)
    picture = render(write_map(tmp_path, tileset(), ground, things, backgroundcolor="#ff0000"))
    tiles, expected = Image.open(tmp_path / "tiles.png"), Image.new("RGBA", (64, 48))
    expected.paste(tiles.crop((16, 0, 32, 16)), (0, 0))
    for x in range(0, 64, 16):
        expected.paste(tiles.crop((0, 0, 16, 16)), (x, 32))
    assert picture.tobytes() == expected.tobytes()


def test_an_infinite_map_is_cut_to_its_painted_cells(tmp_path):
    data = chunks((-4, -2, [0, 0, 0, 1]), (0, 0, [1, 0, 0, 0]))
    assert render(write_map(tmp_path, tileset(), layer(data), infinite=1)).size == (64, 32)
    assert render(write_map(tmp_path, layer(chunks()), infinite=1)).size == (16, 16)


def test_a_sketch_in_an_absent_folder_is_left_out_with_a_warning(tmp_path, capsys):
    path = write_map(tmp_path, tag("imagelayer", tag("image", source="elsewhere/sketch.png")))
    assert render(path).getbbox() is None
    assert "warning" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("children", "attributes", "output", "words"),
    [
        ([tag("imagelayer", tag("image", source="gone.png"))], {}, "out.png", "gone.png"),
        ([], {"width": 1000, "height": 1000}, "out.png", "64 megapixels"),
        ([], {}, "nowhere/out.png", "does not exist"),
        ([], {}, "map.tmx", "reads that file"),
    ],
)
def test_a_failure_is_explained_and_writes_nothing(
    tmp_path, capsys, children, attributes, output, words
):
    path = write_map(tmp_path, *children, **attributes)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert main(["render", str(path), "-o", str(tmp_path / output)]) == 1
    assert words in capsys.readouterr().err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_picture_that_the_map_uses_is_never_replaced_but_an_old_render_is(tmp_path, capsys):
    sketch = tag("imagelayer", tag("image", source="elsewhere/sketch.png"))
    path, tiles = write_map(tmp_path, sketch, tileset(), layer(FLOOR)), tmp_path / "tiles.png"
    before = tiles.read_bytes()
    assert main(["render", str(path), "-o", str(tiles)]) == 1
    assert "this command reads that file" in capsys.readouterr().err
    assert tiles.read_bytes() == before
    (tmp_path / "out.png").write_bytes(before)
    assert render(path).size == (64, 48)
