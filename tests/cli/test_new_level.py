import json
from pathlib import Path
from xml.etree import ElementTree

from game.cli import main
from game.paths import find_level
from game.tiled import check_level, load_level


def test_the_kit_needs_nothing_outside_its_folder(tmp_path):
    assert main(["new-level", str(tmp_path / "a" / "my levels")]) == 0
    kit = (tmp_path / "a" / "my levels").rename(tmp_path / "moved").resolve()
    named = [
        (file.parent / node.get("source")).resolve()
        for file in kit.rglob("*.t[ms]x")
        for node in ElementTree.parse(file).iterfind(".//*[@source]")
    ]
    assert {path.name for path in named} >= {"garden.png", "caves.png", "stove.png", "hero.png"}
    assert [path for path in named if not (path.is_file() and path.is_relative_to(kit))] == []
    assert check_level(kit / "starter.tmx") == []
    assert (
        load_level(kit / "starter.tmx").level.spawns
        == load_level(find_level("starter")).level.spawns
    )


def test_the_project_has_a_command_that_plays_the_open_map(tmp_path):
    main(["new-level", str(tmp_path)])
    (command,) = json.loads((tmp_path / "kettlehop.tiled-project").read_text())["commands"]
    assert Path(command["command"]).stem == "kettlehop"
    assert command["arguments"] == "play --watch %mapfile"


def test_existing_files_are_kept_and_missing_ones_restored(tmp_path, capsys):
    main(["new-level", str(tmp_path)])
    (tmp_path / "starter.tmx").write_text("mine")
    (tmp_path / "tilesets/garden.tsx").unlink()
    assert main(["new-level", str(tmp_path)]) == 0
    assert (tmp_path / "starter.tmx").read_text() == "mine"
    assert (tmp_path / "tilesets/garden.tsx").exists()
    assert "starter.tmx" in capsys.readouterr().err


def test_a_file_in_place_of_the_folder_is_explained(tmp_path, capsys):
    (tmp_path / "kit").write_text("mine")
    assert main(["new-level", str(tmp_path / "kit")]) == 1
    assert "Choose another folder" in capsys.readouterr().err
    assert (tmp_path / "kit").read_text() == "mine"
