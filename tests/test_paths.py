"""A shipped level answers to its name, and to the path that it had in release 1."""

import pytest

from game.errors import InputError
from game.paths import classic_levels, find_level, levels_folder
from game.replay import Replay, read_replay, write_replay
from game.tiled import check_level, load_level

FIRST = "01-frosted-garden"
NOW = levels_folder() / "classic" / f"{FIRST}.tmx"
BEFORE = levels_folder() / f"{FIRST}.tmx"


def test_the_six_levels_of_release_1_keep_their_names():
    assert classic_levels() == [
        "01-frosted-garden",
        "02-greenhouse-roofs",
        "03-crystal-shafts",
        "04-wisp-hollow",
        "05-boiler-lifts",
        "06-the-great-stove",
    ]


@pytest.mark.parametrize(
    "level", [FIRST, FIRST.upper(), str(BEFORE), f"levels/{FIRST}.tmx", f"levels\\{FIRST}.tmx"]
)
def test_a_classic_level_is_found_by_name_and_by_its_old_path(level):
    assert find_level(level, levels_folder().parent) == NOW


def test_a_missing_map_of_the_same_name_elsewhere_is_not_taken_for_it(tmp_path):
    with pytest.raises(InputError, match="no such map"):
        find_level(f"{FIRST}.tmx", tmp_path)


def test_the_loaders_take_a_name_or_an_old_path():
    assert load_level("starter").files[0] == levels_folder() / "starter.tmx"
    assert check_level("starter") == []
    assert load_level(BEFORE).files[0] == NOW


def test_a_replay_may_give_the_old_path_and_is_written_with_the_name(tmp_path):
    path = tmp_path / "a.replay"
    path.write_text(f'kettlehop replay 1\nlevel: "{BEFORE}"', "utf-8")
    assert read_replay(path).level == NOW
    write_replay(Replay(NOW), path)
    assert f"level: {FIRST}\n" in path.read_text()
