"""The arena and the stove."""

import pytest

from game.testing import Stage
from game.tiled import check_level
from tests.support import write_map
from tests.world.support import crowded, level, room

DOORS = {"target": "door door2"}
HALL = ".@...|............A..h...V..{}..|....."


def hall(boss="K", **options):
    return Stage(room(HALL.format(boss)), arena=DOORS, **options)


def enter(stage):
    stage.until("shut", of="arena", hold="right")
    return stage.wait(25)


def beat(stage, name):
    stage[name].health = 0
    stage.wait(30)


def doors(stage):
    return {stage["door"].state, stage["door2"].state}


@pytest.mark.parametrize(("symbol", "boss"), [("K", "king"), ("U", "sundae")])
def test_the_doors_shut_behind_the_hero_and_open_when_the_boss_falls(symbol, boss):
    stage = hall(symbol).wait(25).expect("asleep", of=boss)
    assert doors(stage) == {"open"}
    enter(stage).hold("left", 30).expect("awake", of=boss)
    assert doors(stage) == {"shut"}
    assert stage.hero.box.left == stage["door"].box.right
    assert stage.world.arena is stage["arena"]
    beat(stage, boss)
    assert (doors(stage), stage["arena"].state, stage.world.arena) == ({"open"}, "cleared", None)


def test_a_lost_life_reopens_the_doors_and_the_fight_can_begin_again():
    stage = enter(hall())
    stage.hero.crush()
    stage.until("open", of="arena")
    stage.wait(25).expect("asleep", of="king")
    assert (doors(stage), stage.world.arena) == ({"open"}, None)
    assert doors(enter(stage)) == {"shut"}


def test_an_arena_with_no_doors_lets_the_camera_go_when_the_hero_leaves():
    stage = enter(Stage(room(HALL.format("K").replace("|", "."))))
    stage.until("open", of="arena", hold="left")
    assert stage.world.arena is None


def test_an_arena_with_no_boss_never_shuts():
    stage = hall(".").never("shut", of="arena").hold("right", 100)
    assert doors(stage) == {"open"}


def test_the_doors_of_a_distant_arena_are_open_when_the_hero_comes():
    sketch = room("@" + "." * 70 + HALL.format("K").replace("@", "."))
    stage = Stage(crowded(level(sketch, arena=DOORS)))
    stage.until("shut", of="arena", hold="right")
    assert stage.world.ticks < 78 * 16 / 2.5 + 10  # it never had to wait


def test_the_stove_is_frozen_while_the_king_stands():
    stage = Stage(room("@hV............K")).never("cold", of="stove")
    stage.hold("right", 6).until("boiling")
    stage.wait(120)
    assert stage.hero.overlaps(stage["stove"])


def test_only_a_boiling_kettle_lights_the_stove_and_that_wins():
    stage = enter(hall())
    beat(stage, "king")
    stage.until(lambda: stage.hero.overlaps(stage["stove"]), hold="right")
    stage.wait(30).expect("cold", of="stove")
    assert "boiling" in stage["stove"].speech()
    stage.until(lambda: stage.hero.overlaps(stage["hob"]), hold="left")
    stage.until("boiling")
    stage.until("catching", of="stove", hold="right")
    assert stage.until("won") == 96


def test_check_takes_a_stove_for_an_exit_and_wants_a_hob_to_light_it(tmp_path):
    assert not check_level(write_map(tmp_path / "lit.tmj", room("@.h.V...")))
    (problem,) = check_level(write_map(tmp_path / "cold.tmj", room("@...V...")))
    assert "there is no hob" in str(problem)
