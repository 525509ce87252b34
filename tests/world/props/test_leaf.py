from game.testing import Stage
from tests.world.support import room


def test_leaves_are_listed_by_name_once_each_and_kept_through_a_lost_life():
    stage = Stage(room("@.L.L......L")).hold("right", 30)
    stage.hero.crush()
    stage.until("idle")
    stage.hold("right", 30).wait(130)
    assert stage.world.leaves == ("leaf", "leaf2")
    assert stage.world.score == 2000
    assert stage["leaf"] not in stage.world.entities


def test_a_leaf_shows_its_title_once_it_is_found():
    stage = Stage(room("@.L"), leaf={"title": "Earl Grey", "hint": "Look right"})
    assert stage["leaf"].speech() == ""
    stage.until("collected", of="leaf", hold="right")
    assert stage["leaf"].speech() == "Earl Grey"
