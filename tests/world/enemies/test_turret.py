import pytest

from game.testing import Stage
from tests.world.support import level, nudged, of_kind, room

RANGE = room("..@......t......")


def test_it_warns_fires_and_watches_again():
    stage = Stage(RANGE)
    assert stage.until("wind_up", "turret") == 36
    assert stage.until("fire", "turret") == 36
    assert len(of_kind(stage, "shard")) == 1
    stage.until("hurt")
    assert stage.visited("turret")[:3] == ["wind_up", "fire", "watch"]


def test_it_turns_to_a_hero_behind_it():
    stage = Stage(room("..t....@."))
    stage.until("hurt")
    assert stage["turret"].facing == 1


@pytest.mark.parametrize("sunk", range(5))
def test_its_shots_can_be_ducked(sunk):
    stage = Stage(nudged(level(RANGE), "turret", dy=sunk)).hold("down", 400)
    assert stage.cues.count("fire") == 4
    assert stage.hero.health == 3


@pytest.mark.parametrize(
    "rows",
    [
        ("....#....", "@...#...t"),
        ("....%....", "@...%...t"),
        ("@........", "##.......", "##......t"),
        ("........t", "#########", ".........", "@........"),
        ("#........", "@.......t"),
    ],
)
def test_it_needs_a_line_of_sight(rows):
    assert Stage(room(*rows)).wait(300).visited("turret") == []


def test_it_sees_through_one_way_tiles():
    assert Stage(room("....=....", "@...=...t")).until("wind_up", "turret") == 36


@pytest.mark.parametrize(("tiles", "setting", "fires"), [(11, 99, 1), (12, 99, 0), (5, 4, 0)])
def test_it_fires_within_its_range_and_never_from_off_screen(tiles, setting, fires):
    stage = Stage(room("@" + "." * (tiles - 1) + "t"), turret={"range": setting})
    assert stage.wait(100).cues.count("fire") == fires


def test_it_holds_its_fire_if_the_hero_leaves_the_screen():
    stage = Stage(room("......@.........t"))
    stage.until("wind_up", "turret")
    assert stage.hold("left", 100).visited("turret") == ["wind_up", "watch"]


def test_its_settings():
    stage = Stage(RANGE, turret={"wait": 2, "facing": "right"})
    assert stage["turret"].facing == 1
    assert stage.until("wind_up", "turret") == 120


@pytest.mark.parametrize("state", ["watch", "wind_up", "fire"])
def test_a_blow_beats_it_in_any_state_and_the_wreck_is_harmless(state):
    stage = Stage(room("@.t..."))
    stage.until(state, "turret", hold="down")
    stage.hold("down attack", 40).expect("defeated", "turret").hold("right", 100)
    assert stage["turret"].machine.previous.name == state
    assert (stage.world.score, stage.hero.health) == (300, 3)


def test_it_hurts_from_the_side_and_can_be_stomped():
    assert Stage(room("@t")).hold("right", 5).hero.health == 2
    Stage(room("@", ".", ".", "t")).wait(12).expect("defeated", "turret").expect("jump")
