"""Heat, hobs, ice blocks and the glide."""

import pytest

from game.engine.simulation import Timeline
from game.testing import Stage
from game.world.controls import BUTTONS
from tests.world.support import room, watch

TRACK = "@.h" + "." * 60


def boiling(sketch=None, **settings):
    """A kettle that has stood on the hob until it boiled."""
    stage = Stage(sketch or room(TRACK), **settings)
    stage.until("warm", hold="right")
    stage.until("boiling")
    return stage


def heat(stage):
    return stage.hero.heat.current.name


def test_a_cold_kettle_boils_after_standing_on_a_hob_for_over_half_a_second():
    stage = Stage(room(TRACK))
    stage.until("warm", hold="right")
    assert stage.until("boiling") == 34
    assert {"simmer", "boil"} <= set(stage.cues)


def test_running_across_a_hob_only_warms_a_cold_kettle():
    stage = Stage(room(TRACK)).never("boiling").hold("right", 40).expect("warm")
    stage.until("cold")


def test_a_kettle_just_off_the_boil_boils_again_without_stopping():
    stage = boiling(room("@.h" + "." * 22 + "h....."), hob={"boil": 1})
    stage.until("warm", hold="right")
    stage.until("boiling", hold="right", limit=90)
    assert stage.hero.velocity_x == 150


@pytest.mark.parametrize("seconds", [2, 6])
def test_it_boils_for_the_hobs_time_and_is_then_warm_for_four_seconds(seconds):
    stage = boiling(hob={"boil": seconds}).wait(100)
    stage.until(lambda: not stage.hero.overlaps(stage["hob"]), hold="right")
    assert stage.until("warm") == seconds * 60
    assert stage.until("cold") == 240
    assert stage.cues.index("whistle") < stage.cues.index("falter") < stage.cues.index("cool")


def test_a_weak_hob_does_not_shorten_a_boil():
    stage = boiling(room("@.h...h........"), hob={"boil": 9}, hob2={"boil": 1})
    stage.hold("right", 70).wait(300).expect("boiling")


def test_the_gauge_falls_steadily_from_full_to_empty():
    stage = boiling()
    assert stage.hero.heat_gauge() == 1
    stage.hold("right", 30)
    levels = watch(stage, "", 620, stage.hero.heat_gauge)
    assert levels == sorted(levels, reverse=True)
    assert levels[-1] == 0


def test_water_quenches_it():
    stage = boiling(room("......~~~~", "@.h...~~~~"))
    stage.until("cold", hold="right", limit=60)
    assert stage.hero.is_in_water()
    assert stage.cues.count("quench") == 1


def test_a_lost_life_cools_it():
    stage = boiling()
    stage.hero.crush()
    stage.until("idle")
    assert heat(stage) == "cold"


def test_a_timed_switch_lights_a_hob_and_puts_it_out():
    stage = Stage(room("!@...h"), hob={"lit": False}, switch={"target": "hob", "wait": 2})
    stage.hold("right", 26).wait(60)
    assert stage.hero.overlaps(stage["hob"])
    assert heat(stage) == "cold"
    stage["switch"].strike(1)
    stage.until("boiling")
    stage.until("unlit", of="hob")


def test_rewinding_restores_the_heat():
    stage = boiling()
    timeline = Timeline(stage.world)
    before = stage.world.hash(), stage.hero.heat_gauge()
    for _ in range(400):
        timeline.step(BUTTONS.holding("right"))
    assert heat(stage) == "warm"
    timeline.rewind(400)
    assert (stage.world.hash(), stage.hero.heat_gauge()) == before


# Gliding


def reach(stage, jumps):
    """How far a running jump carries the hero, with each jump made at the top of the last."""
    start = stage.hold("right", 20).hero.x
    for _ in range(jumps):
        stage.hold("right").hold("right jump")
        stage.until(lambda: stage.hero.velocity_y >= 0, hold="right jump")
    stage.until(stage.hero.has_landed, hold="right jump")
    return stage.hero.x - start


@pytest.mark.parametrize(("jumps", "plain", "gliding"), [(1, 100, 195), (2, 165, 340)])
def test_how_far_a_glide_reaches(jumps, plain, gliding):
    assert (reach(Stage(room("@" + "." * 60)), jumps), reach(boiling(), jumps)) == (plain, gliding)


def test_a_glide_sinks_a_pixel_a_tick_and_ends_on_the_ground():
    stage = boiling()
    stage.until("glide", hold="jump")
    start = stage.hold("jump", 10).hero.y
    assert stage.hold("jump", 20).hero.y - start == 20
    stage.until("idle", hold="jump")
    assert stage.visited()[-2:] == ["glide", "idle"]


def test_letting_go_ends_a_glide_and_a_second_press_is_still_a_double_jump():
    stage = boiling()
    stage.until("glide", hold="jump")
    stage.wait(1).expect("fall").hold("jump").expect("double_jump")
    stage.until("glide", hold="jump")
    stage.wait(3).hold("jump").expect("glide")


def test_a_glide_ends_with_the_boil():
    stage = boiling(hob={"boil": 1}).hold("right", 40)
    stage.until("glide", hold="jump")
    stage.until("warm", hold="jump")
    stage.expect("fall")


def test_a_glide_into_a_wall_becomes_a_wall_slide():
    stage = boiling(room(*[".......#"] * 6, "@.h....#"))
    stage.until("wall_slide", hold="right jump")
    assert "glide" in stage.visited()


def test_a_warm_kettle_does_not_glide():
    stage = Stage(room(TRACK)).hold("right", 30).expect("warm")
    stage.never("glide").hold("jump", 60)


# Ice blocks

ICE_WALL = room("......II.....", "......II.....", "@.h...II.....")


def test_ice_stops_a_kettle_that_is_only_warm():
    stage = Stage(ICE_WALL).hold("right", 60).expect("warm")
    assert stage.hero.box.right == 6 * 16
    assert "thaw" not in stage.cues


def test_a_boiling_kettle_melts_a_tunnel_as_tall_as_itself():
    stage = boiling(ICE_WALL).hold("right", 60)
    assert stage.hero.x > 8 * 16
    assert stage.cues.count("thaw") == 4
    stage.expect("frozen", of="ice_block")


def test_an_ice_bridge_melts_underfoot_and_is_back_after_a_lost_life():
    stage = boiling("@.h.........\n#####IIIIIII")
    stage.until("dead", hold="right", limit=70)
    stage.expect("melted", of="ice_block").until("idle")
    stage.expect("frozen", of="ice_block")


def test_ice_that_is_still_melting_is_whole_after_a_restart():
    stage = boiling(ICE_WALL)
    stage.until("melting", of="ice_block5", hold="right")
    stage.world.restart()
    stage.wait(30).expect("frozen", of="ice_block5")
