import pytest

from game.testing import Stage
from tests.world.support import place, room

BRIDGE = room(".@.", ".%.", "...", "...", "...")


@pytest.mark.parametrize(
    ("settings", "shaking", "away"), [({}, 36, 120), ({"wait": 1, "regrow": 3}, 60, 180)]
)
def test_a_crumble_shakes_falls_and_comes_back(settings, shaking, away):
    stage = Stage(BRIDGE, crumble=settings).wait().expect("shaking", "crumble")
    assert stage.until("falling", "crumble") == shaking
    stage.expect("fall").until("gone", "crumble")
    assert stage.until("intact", "crumble") == away


def test_a_crumble_is_solid_and_only_feet_set_it_off():
    stage = Stage(room(".%.", "...", ".@%")).hold("jump", 20).hold("right", 20)
    assert (stage.hero.x, stage.visited("crumble"), stage.visited("crumble2")) == (26, [], [])


def test_a_crumble_waits_for_room_to_come_back():
    stage = Stage(room(".@...", ".%...")).wait(400).expect("gone", "crumble")
    stage.hold("right", 20).expect("intact", "crumble")


def test_a_crumble_is_back_under_a_hero_who_restarts():
    stage = Stage("@\n%")
    stage.until("dead")
    stage.until("alive")
    assert place(stage.wait(20).expect("idle").hero) == stage.hero.home
