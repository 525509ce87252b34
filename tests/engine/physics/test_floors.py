"""Ice and conveyors, under Kettlehop's hero."""

import pytest

from game.testing import Stage
from tests.world.support import room


def stopping_distance(floor):
    stage = Stage("\n\n@" + "." * 30 + "\n" + floor * 31).hold("right", 60)
    start = stage.hero.x
    stage.until(lambda: stage.hero.velocity_x == 0)
    return stage.hero.x - start, "skid" in stage.cues


def test_stopping_on_ice_takes_over_two_tiles():
    assert (stopping_distance("#"), stopping_distance("_")) == ((4, False), (39, True))


@pytest.mark.parametrize(("wall", "move"), [("#", "wall_jump"), ("_", "double_jump")])
def test_a_wall_of_ice_gives_no_wall_jump(wall, move):
    stage = Stage(room(f".@{wall}", *[f"..{wall}"] * 12)).hold("right", 20)
    stage.hold("right jump").expect(move)


@pytest.mark.parametrize(("belt", "way"), [("<", -1), (">", 1)])
def test_a_conveyor_carries_any_body_at_60_pixels_a_second(belt, way):
    stage = Stage("\n\n......@...w.....\n" + belt * 16, walker={"speed": 0}).wait(60)
    moved = [each.x - each.home[0] for each in (stage.hero, stage["walker"])]
    assert moved == [60 * way] * 2
    stage.expect("idle")


def test_a_jump_takes_the_belt_s_speed_along():
    stage = Stage("\n\n\n\n@.........\n>>>>>>>>>>").wait().hold("jump", 29)
    assert stage.expect("airborne").hero.x - stage.hero.home[0] == 31


def test_a_belt_holds_the_hero_against_a_wall_without_harm():
    stage = Stage("..#\n@.#\n>>>").wait(90).expect("idle")
    assert stage.hero.box.right == 32
