import pytest

from game.testing import Stage
from tests.world.support import level, nudged, room


def test_only_the_checkpoint_touched_last_is_lit():
    stage = Stage(room("@.C..C")).hold("right", 60)
    stage.expect("unlit", "checkpoint").expect("lit", "checkpoint2").hold("left", 60)
    stage.expect("lit", "checkpoint").expect("unlit", "checkpoint2")


def test_a_trigger_lights_a_checkpoint_that_the_hero_passes_over():
    stage = Stage(room("@..T..", "######", "......", "...C.."), trigger={"target": "checkpoint"})
    stage.wait().expect("unlit", "checkpoint").hold("right", 40).expect("lit", "checkpoint")
    assert stage.world.checkpoint is stage["checkpoint"]


@pytest.mark.parametrize("floor", "#=")
@pytest.mark.parametrize(("dx", "dy"), [(0, 1), (0, 4), (8, 0), (0, -20)])
def test_a_checkpoint_placed_a_little_off_restarts_the_hero_on_its_floor(floor, dx, dy):
    plan = nudged(level(room("...#", "@.C#", floor * 4, "....")), "checkpoint", dx, dy)
    hero = Stage(plan, start="checkpoint").wait(30).expect("idle").hero
    assert (hero.y, hero.fits()) == (10 * 16, True)


def test_a_checkpoint_in_a_tunnel_restarts_the_hero_low():
    Stage(room("..###", "@..C."), start="checkpoint").wait().expect("duck")
