import pytest

from game.engine.simulation import Snapshots
from game.paths import find_level
from game.testing import Stage
from game.tiled import load_level
from game.world.enemies.boss import RESTING
from tests.world.support import of_kind, room

FLOOR = room("........@...K...........")
ROUNDS = {
    6: ["brace", "charge", "dazed"],
    4: ["brace", "charge", "inhale", "spit", "pant"],
    2: ["brace", "charge", "inhale", "spit", "crouch", "leap", "slam", "winded"],
}


def with_health(health, sketch=FLOOR, **settings):
    stage = Stage(sketch, no_damage=True, **settings)
    stage["king"].health = health
    return stage


def until_rest(stage):
    stage.until(lambda: stage["king"].state in RESTING, limit=900)


@pytest.mark.parametrize("health", ROUNDS)
def test_each_phase_adds_an_attack_to_the_last(health):
    stage = with_health(health)
    until_rest(stage)
    assert stage.visited("king") == ["roar", *ROUNDS[health]]


def test_each_phase_warns_and_rests_for_less_and_charges_faster():
    measured = []
    for health in ROUNDS:
        stage = with_health(health)
        stage.until("brace", of="king")
        warning = stage.until("charge", of="king")
        start = stage["king"].x
        distance = start - stage.wait(30)["king"].x
        until_rest(stage)
        measured.append((warning, distance, stage.until("brace", of="king")))
    assert measured == [(48, 90, 192), (42, 99, 180), (36, 108, 168)]


def test_a_charge_ends_by_itself_on_a_long_floor():
    stage = with_health(6, king={"speed": 10})
    stage.until("charge", of="king")
    assert stage.until("dazed", of="king") == pytest.approx(150, abs=1)


def test_shots_bounce_off_him_even_at_rest():
    stage = with_health(6)
    until_rest(stage)
    stage.hold("left shoot").wait(40)
    assert "deflect" in stage.cues
    assert stage["king"].health == 6


def test_his_crash_drops_an_icicle_on_a_hero_who_waits_on_a_ledge():
    stage = Stage(room(".....@......", ".....=......", ".", ".", ".", ".........K.."))
    stage["king"].hear("on")
    stage.until("dazed", of="king")
    assert [each.x for each in of_kind(stage, "icicle")] == [stage.hero.x]
    stage.until("hurt", limit=90)


def test_six_blows_beat_him_and_he_roars_at_each_new_phase():
    stage = with_health(6)
    for _ in range(6):
        until_rest(stage)
        stage["king"].strike(1)
    stage.wait().expect("defeated", of="king")
    assert stage.visited("king").count("roar") == 3
    assert stage.world.score == 5000


def test_his_waves_and_icicles_end_when_he_is_beaten():
    stage = with_health(1)
    until_rest(stage)
    assert of_kind(stage, "wave")
    assert of_kind(stage, "icicle")
    stage["king"].strike(1)
    stage.until("defeated", of="king")
    assert of_kind(stage, "wave") + of_kind(stage, "icicle") == []


def in_his_arena():
    stage = Stage(load_level(find_level("09-kings-kitchen")).level, start="stove-door")
    stage.until("shut", of="throne-room", hold="right")
    return stage


@pytest.mark.parametrize("way", ["left", "right"])
def test_neither_running_nor_jumping_leads_out_of_his_arena(way):
    stage = in_his_arena()
    stage.world.no_damage = True
    stage.hold(way, 300)
    for _ in range(30):
        stage.hold(f"{way} jump", 20).hold(way)
    assert stage.visited("throne-room") == ["shut"]
    assert stage["throne-room"].overlaps(stage.hero)


@pytest.mark.slow
@pytest.mark.parametrize("health", ROUNDS)
@pytest.mark.parametrize("habit", ["attack", "down attack"])
def test_a_hero_who_keeps_to_any_one_spot_is_hurt_before_landing_a_second_blow(health, habit):
    stage = in_his_arena()
    stage["icebox-king"].health = health
    snapshots = Snapshots(stage.world)
    start = snapshots.take()
    left, _, right, floor = stage["throne-room"].box
    for x in (*range(left + 6, right, 16), right - 6):
        snapshots.restore(start)
        stage.world.place_player(x, floor)
        while stage.hero.health == 3 and stage.world.ticks < 1000:
            stage.hold(habit, 8).hold(habit.removesuffix("attack"), 8)
        assert stage.hero.health < 3, x
        assert stage["icebox-king"].health >= health - 1, x
