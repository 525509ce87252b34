import random
from collections import Counter

import pytest

from game.testing import Stage
from game.world.enemies.cloud import MOODS
from tests.world.support import of_kind, room

SKY = room("...............u........", "." * 24, "........@...............")


def in_mood(mood):
    stages = (Stage(SKY, seed=seed).wait(50) for seed in range(50))
    return next(stage for stage in stages if stage["cloud"].state == mood)


@pytest.mark.slow
def test_its_moods_come_as_often_as_their_weights_say():
    moods = Counter(Stage(SKY, seed=seed).wait(50)["cloud"].state for seed in range(300))
    assert {mood: count / 3 for mood, count in moods.items()} == pytest.approx(MOODS, abs=6)


def test_it_sinks_to_blow_a_dart_that_hits_a_standing_hero():
    stage = in_mood("inhale")
    stage.until("hurt", limit=140)
    assert stage.visited("cloud")[:3] == ["inhale", "blow", "hover"]


def test_its_dart_clears_a_ducking_hero():
    stage = in_mood("inhale").never("hurt").hold("down", 140)
    assert of_kind(stage, "shard")[0].x < stage.hero.x


def test_it_stalks_the_hero_and_drops_an_icicle():
    stage = in_mood("stalk")
    stage.until("hail", of="cloud")
    assert of_kind(stage, "icicle")[0].x == stage.hero.x
    assert stage.until("hurt") > 45


def test_it_wakes_from_a_doze():
    assert in_mood("doze").until("hover", of="cloud") > 90


def test_it_never_blows_from_off_screen():
    stage = in_mood("inhale").never("blow", of="cloud")
    stage.until("hover", of="cloud", hold="left")


def test_a_shot_from_the_ground_beats_it_while_it_takes_aim():
    stage = in_mood("inhale").wait(10).hold("shoot")
    stage.until("defeated", of="cloud", limit=30)
    stage.wait(40)
    assert stage.world.score == 400
    assert stage["cloud"] not in stage.world.entities


@pytest.mark.parametrize("seed", range(4))
def test_it_keeps_out_of_the_spoons_reach(seed):
    stage = Stage(SKY, seed=seed, no_damage=True)
    rng = random.Random(seed)
    hero, cloud = stage.hero, stage["cloud"]
    for tick in range(600):
        if tick % 8 == 0:
            way = "right" if cloud.x > hero.x else "left"
            actions = f"{way} {rng.choice(['jump', 'jump', 'attack', ''])}"
        stage.hold(actions)
        assert cloud not in stage.world.entities_in(hero.attack_box() or hero.box)
