"""The spoon, shots, stomps, hearts and lives."""

import pytest

from game.testing import Stage
from tests.world.support import level, nudged, of_kind, place, room, watch

STILL = {"speed": 0}
PIT = ".@..C....\n######..#"


def test_a_swing_has_wind_up_active_and_recovery_ticks():
    stage = Stage(room("@"))
    swing = watch(stage, "attack", 17, lambda: (stage.hero.state, bool(stage.hero.attack_box())))
    assert swing[:16] == [("attack", False)] * 4 + [("attack", True)] * 6 + [("attack", False)] * 6
    assert swing[16] == ("idle", False)


def test_a_swing_hits_each_target_once():
    stage = Stage(room(".@cc"), chaser=STILL)
    assert stage.hold("attack", 16).cues.count("clang") == 2


@pytest.mark.parametrize("action", ["attack", "shoot"])
def test_a_blow_goes_only_forwards(action):
    stage = Stage(room(".w.@.w."), walker=STILL).hold(action, 16)
    stage.expect("patrol", "walker").expect("defeated", "walker2")


@pytest.mark.parametrize("action", ["attack", "shoot"])
def test_a_wall_stops_a_blow(action):
    plan = nudged(level(room("..#.", ".@#w"), walker=STILL), "hero", dx=2)
    Stage(plan).hold(action, 30).expect("patrol", "walker")


def test_the_spoon_reaches_up_a_step_and_into_a_tunnel():
    for rows in ("..w", ".@#"), ("...#", ".@.w"):
        Stage(room(*rows), walker=STILL).hold("attack", 10).expect("defeated", "walker")


def test_steering_goes_on_in_a_swing_but_the_aim_stays():
    hero = Stage(room("....@....")).hold("attack").hold("left", 12).expect("attack").hero
    assert (hero.facing, hero.velocity_x) == (1, -150)


def test_a_jump_cancels_a_swing():
    Stage(room("@.w"), walker=STILL).hold("attack", 2).hold("jump", 12).expect("patrol", "walker")


def test_shots_have_a_cooldown():
    stage = Stage(room("@" + "." * 20))
    for _ in range(45):
        stage.hold("shoot").wait()
    assert stage.cues.count("shoot") == 90 // 18


@pytest.mark.parametrize(("row", "reach"), [("@" + "." * 20, 195), ("@...#", 55)])
def test_a_shot_bursts_at_a_wall_or_the_end_of_its_range(row, reach):
    stage = Stage(room(row)).hold("shoot")
    stage.until("burst", "shot#1")
    assert stage["shot#1"].x - stage.hero.x == reach
    assert not of_kind(stage.wait(12), "shot")


def test_a_shot_beats_only_the_first_in_line():
    stage = Stage(room("@...w..w"), walker=STILL).hold("shoot", 45)
    assert (stage.world.defeats, stage["walker2"].state) == (1, "patrol")


@pytest.mark.parametrize("height", range(15, 75, 4))
def test_a_stomp_works_from_any_height_and_bounces(height):
    plan = level(room("@w"), walker=STILL)
    stage = Stage(nudged(plan, "hero", 16, -height))
    stage.until("defeated", "walker")
    assert stage.expect("jump").hero.health == 3


def test_one_stomp_can_beat_two():
    stage = Stage(nudged(level(room("@..", "...", "ww."), walker=STILL), "hero", 8)).wait(20)
    assert (stage.world.defeats, stage.hero.health) == (2, 3)


@pytest.mark.parametrize(("row", "way", "back"), [("...@.w", "right", -1), ("w.@...", "left", 1)])
def test_a_hit_costs_a_heart_and_knocks_the_hero_back(row, way, back):
    stage = Stage(room(row), walker=STILL)
    stage.until("hurt", hold=way)
    start = stage.hero.x
    assert (stage.hold(way, 13).expect("hurt").hero.x - start) * back > 20
    assert stage.hero.health == 2


def test_a_hero_in_thorns_loses_a_heart_every_75_ticks_then_a_life():
    stage = Stage(room("#@#", "#^#", "#^#", "#^#"))
    stage.until("hurt")
    assert stage.until(lambda: stage.hero.health == 1) == 75
    assert stage.until("dead") == 75
    assert (stage.hero.lives, stage.world.deaths) == (2, 1)
    assert stage.until("alive") == 45
    assert (stage.hero.health, stage.hero.x) == (3, stage.hero.home[0])


def test_a_fall_restarts_at_the_last_checkpoint_within_a_second():
    stage = Stage(PIT)
    stage.until(lambda: stage.hero.x > 100, hold="right")
    stage.until(lambda: stage.hero.y > stage.world.terrain.grid.bottom)
    assert stage.until("idle") <= 60
    assert place(stage.hero) == place(stage["checkpoint"])


def test_the_third_death_loses_the_level():
    stage = Stage("@\n.").wait(600)
    assert (stage.world.outcome, stage.world.deaths, stage.hero.lives) == ("lost", 3, 0)


def test_a_restart_clears_the_air_of_shots():
    stage = Stage(room("@" + "." * 30))
    stage.hold("shoot").world.restart()
    assert not of_kind(stage.wait(), "shot")


def test_no_damage_keeps_hearts_and_lives():
    assert Stage(room("@.^.w"), no_damage=True).hold("right", 200).hero.health == 3
    stage = Stage("@\n.", no_damage=True).wait(600)
    assert (stage.world.outcome, stage.hero.lives) == ("playing", 3)
    assert stage.world.deaths > 3


def test_start_begins_at_a_checkpoint():
    stage = Stage(PIT, start="checkpoint").wait().expect("lit", "checkpoint")
    assert place(stage.hero) == place(stage["checkpoint"])
    assert (stage.hero.lives, stage.world.deaths) == (3, 0)


def test_an_unknown_start_lists_the_checkpoints():
    with pytest.raises(LookupError, match=r"'cave'.*The level has: checkpoint"):
        Stage(PIT, start="cave")
