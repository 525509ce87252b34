import pytest

from game.testing import Stage
from tests.world.support import room


def drink(stage):
    return stage.hold("up").expect("serving", "dispenser").wait(60)


def test_three_servings_empty_a_dispenser_and_it_refills():
    stage = Stage(room("@D"))
    levels = [drink(stage)["dispenser"].variant() for _ in range(3)]
    assert levels == ["2", "1", "0"]
    assert stage.until("full", "dispenser") == 7 * 60
    assert stage.visited("dispenser") == [
        *("serving", "partially_full") * 2,
        *("serving", "empty", "refilling", "full"),
    ]
    drink(stage).expect("partially_full", "dispenser")


def test_a_serving_restores_one_missing_heart():
    stage = Stage(room("^.@D"))
    for _ in range(2):
        stage.wait(80).until("hurt", hold="left")
    stage.hold("right", 40)
    assert [drink(stage).hero.health for _ in range(3)] == [2, 3, 3]
    assert stage.cues.count("heal") == 2


def test_a_dispenser_needs_a_fresh_press_beside_it():
    stage = Stage(room("@...D")).hold("up")
    assert stage["dispenser"].speech() == ""
    assert stage.hold("up right", 60).visited("dispenser") == []
    assert stage["dispenser"].speech() == "{up} Drink"
    assert stage.wait().hold("up", 200).visited("dispenser") == ["serving", "partially_full"]


@pytest.mark.parametrize("state", ["empty", "refilling"])
def test_a_dry_dispenser_sputters(state):
    stage = drink(drink(drink(Stage(room("@D")))))
    stage.until(state, "dispenser")
    assert stage.hold("up").expect(state, "dispenser").cues[-1] == "sputter"


@pytest.mark.parametrize("actions", ["down", "attack", "shoot", "jump", "right"])
def test_up_serves_whatever_the_hero_is_doing(actions):
    Stage(room("@D")).hold(actions, 2).hold(f"{actions} up").expect("serving", "dispenser")
