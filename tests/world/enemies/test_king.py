import pytest

from game.testing import Stage
from game.world.enemies.boss import RESTING
from tests.world.support import of_kind, room

FLOOR = room("........@...K...........")
ROUNDS = {
    9: ["brace", "charge", "dazed"],
    6: ["brace", "charge", "inhale", "spit", "pant"],
    3: ["brace", "charge", "inhale", "spit", "crouch", "leap", "slam", "winded"],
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
    assert measured == [(48, 90, 132), (42, 99, 114), (36, 108, 96)]


def test_a_charge_ends_by_itself_on_a_long_floor():
    stage = with_health(9, king={"speed": 10})
    stage.until("charge", of="king")
    assert stage.until("dazed", of="king") == pytest.approx(150, abs=1)


def test_shots_bounce_off_him_even_at_rest():
    stage = with_health(9)
    until_rest(stage)
    stage.hold("left shoot").wait(40)
    assert "deflect" in stage.cues
    assert stage["king"].health == 9


def test_his_crash_drops_an_icicle_on_a_hero_who_waits_on_a_ledge():
    stage = Stage(room(".....@......", ".....=......", ".", ".", ".", ".........K.."))
    stage["king"].hear("on")
    stage.until("dazed", of="king")
    assert [each.x for each in of_kind(stage, "icicle")] == [stage.hero.x]
    stage.until("hurt", limit=90)


def test_nine_blows_beat_him_and_he_roars_at_each_new_phase():
    stage = with_health(9)
    for _ in range(9):
        until_rest(stage)
        stage["king"].strike(1)
    stage.wait().expect("defeated", of="king")
    assert stage.visited("king").count("roar") == 3
    assert stage.world.score == 5000
