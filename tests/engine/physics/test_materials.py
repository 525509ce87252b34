"""Ladders, water, ice and conveyors, under Kettlehop's hero."""

import pytest

from game.testing import Stage
from game.tiled import load_level
from tests.world.support import place, rise, room, watch

TOWER = room("##H##", "..H..", "..H..", "..H..", ".@H..")


def on_ladder():
    return Stage(TOWER).hold("right", 5).wait(5).hold("up", 20).expect("climb")


def pool(depth=4):
    """Its banks are one tile above the water."""
    return Stage(room("..@..", "#...#", *["#~~~#"] * depth))


def test_up_climbs_at_80_pixels_a_second_and_nothing_held_hangs():
    stage = on_ladder()
    assert rise(stage, "up", 30) == 40
    assert len(set(watch(stage, "", 60, lambda: place(stage.hero)))) == 1
    assert stage.expect("climb").hero.variant() == "still"


def test_the_top_is_stood_on_and_climbed_down_through_to_the_floor():
    stage = on_ladder()
    stage.until("idle", hold="up")
    assert stage.hold("up", 20).expect("idle").hero.y == 8 * 16
    stage.hold("down").expect("climb").until("duck", hold="down")
    assert stage.hero.y == 13 * 16


@pytest.mark.parametrize("ticks", range(4, 10))
def test_a_ladder_taken_off_centre_still_leads_through_a_hole(ticks):
    stage = Stage(TOWER).hold("right", ticks).wait(1).hold("up", 90)
    assert stage.hero.y == 8 * 16


def test_jump_leaves_it_even_with_up_held_and_it_is_caught_again_on_the_way_down():
    stage = Stage(room(*["..H.."] * 9, ".@H..")).hold("right", 5).hold("up", 20)
    stage.hold("up jump").expect("jump").until("climb", hold="up jump")
    assert stage.visited()[-3:] == ["climb", "jump", "climb"]


@pytest.mark.parametrize("width", [4, 10, 11, 12, 13, 32])
def test_a_ladder_of_any_width_is_climbed_in_a_straight_line(tmp_path, width):
    (tmp_path / "ladder.tmx").write_text(f"""
        <map orientation="orthogonal" width="8" height="16" tilewidth="16" tileheight="16">
         <properties><property name="rules" value="2"/></properties>
         <objectgroup>
          <object id="1" class="solid" x="0" y="240" width="128" height="16"/>
          <object id="2" class="ladder" x="51" y="16" width="{width}" height="224"/>
          <object id="3" class="hero" x="52" y="240"><point/></object>
         </objectgroup>
        </map>""")
    stage = Stage(load_level(tmp_path / "ladder.tmx").level).hold("up", 20).expect("climb")
    assert len(set(watch(stage, "up", 30, lambda: stage.hero.x))) == 1


def test_sideways_steps_off_it():
    on_ladder().until("fall", hold="right", limit=20)


def test_the_foot_of_a_hanging_ladder_is_a_drop():
    stage = Stage(room(".@.", "#H#", ".H.", "...", "...", "...")).hold("down", 90)
    assert stage.visited()[:2] == ["climb", "fall"]


def test_a_hit_knocks_the_hero_off():
    Stage(room("^^", "H.", "H.", "H@")).hold("left", 8).until("hurt", hold="up")


def test_a_fall_into_water_splashes_and_then_sinks_slowly_for_ever():
    stage = pool()
    stage.until("swim")
    assert stage.wait(20).cues.count("plunge") == 1
    depth = stage.hero.y
    assert stage.wait(20).hero.y - depth == 10
    assert stage.wait(1200).expect("swim").hero.health == 3


def test_down_dives_and_strokes_rise_to_the_surface_but_not_out():
    stage = pool(6)
    stage.until(stage.hero.has_footing, hold="down", limit=120)
    assert rise(stage, "jump", 30) in range(20, 30)
    stage.until(lambda: stage.hold("jump").wait(14).hero.y <= 10 * 16 + 22)
    assert "surface" not in stage.cues


@pytest.mark.parametrize("hold", [1, 20])
@pytest.mark.parametrize("depth", range(12, 23))
def test_a_jump_at_the_surface_clears_a_bank_one_tile_high(hold, depth):
    stage = pool()
    stage.world.place_player(56, 10 * 16 + depth)
    stage.wait().hold("right jump", hold).until("grounded", hold="right", limit=60)
    assert stage.hero.y == 9 * 16


def test_there_is_no_leap_under_a_flooded_roof():
    stage = Stage(room("###", "~~~", "~@~")).wait().hold("jump", 5).wait(5).hold("jump", 5)
    assert stage.never("jump").cues.count("stroke") == 2


def test_a_stroke_cancels_a_swing():
    stage = Stage(room(*["~~~"] * 5, "~@~")).wait().hold("attack", 3).hold("jump")
    assert "stroke" in stage.expect("swim").never("jump").never("double_jump").cues


def test_wading_in_and_out():
    stage = Stage(room(".....H", "@.~~.H", "######"))
    stage.until("swim", hold="right")
    stage.until("move", hold="right")


def test_a_ladder_is_caught_from_the_water_beside_it():
    stage = Stage(room("..H", "~~H", "~@H")).wait()
    stage.until("climb", hold="right up")
    assert stage.visited() == ["swim", "climb"]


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
    assert stage.expect("airborne").hero.x - stage.hero.home[0] in (30, 31)


def test_a_belt_holds_the_hero_against_a_wall_without_harm():
    stage = Stage("..#\n@.#\n>>>").wait(90).expect("idle")
    assert stage.hero.box.right == 32
