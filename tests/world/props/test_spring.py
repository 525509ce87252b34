import pytest

from game.testing import Stage
from tests.world.support import rise, room


@pytest.mark.parametrize(("settings", "height"), [({}, 115), ({"speed": 300}, 22)])
def test_a_spring_launches_a_hero_who_walks_on(settings, height):
    stage = Stage(room("@S..."), spring=settings)
    stage.until("launching", "spring", hold="right")
    assert rise(stage.expect("jump"), "right") == height
    stage.expect("ready", "spring")


def test_a_spring_restores_the_double_jump():
    stage = Stage(room("@", ".", ".", "S")).hold("jump").expect("double_jump")
    stage.until("launching", "spring")
    stage.wait(10).hold("jump").expect("double_jump")


def test_a_spring_under_a_ceiling_launches_again_and_again():
    assert Stage(room("#", "@", "S")).wait(60).visited("spring")[:3] == ["launching"] * 3


def test_a_spring_ignores_a_hero_in_a_tunnel():
    assert Stage(room(".#####", "@..S..")).hold("down right", 90).visited("spring") == []
