"""The props that are too simple to need a file each: coins, embers, signs and the exit."""

from game.testing import Stage
from tests.world.support import level, nudged, of_kind, room


def test_a_coin_pays_once_and_goes():
    stage = Stage(room("@o#")).hold("right", 10).expect("collected", "coin").hold("right", 20)
    assert (stage.world.score, stage.world.coins, of_kind(stage, "coin")) == (100, 1, [])


def test_blows_pass_through_props():
    stage = Stage(room("@o*CD?SE...w"), walker={"speed": 0}).hold("attack shoot", 45)
    assert (stage.world.coins, stage.world.defeats, stage.world.outcome) == (0, 1, "playing")


def test_the_exit_wins():
    stage = Stage(room("@.E")).hold("right", 60).expect("reached", "exit")
    assert (stage.world.outcome, stage.cues[-1]) == ("won", "win")


def test_a_dead_hero_wins_and_collects_nothing():
    stage = Stage(nudged(nudged(level("@oE\n..."), "exit", -32, 90), "coin", -16, 70)).wait(44)
    assert stage.expect("dead").hero.y > stage["exit"].y
    assert (stage.world.outcome, stage.world.coins) == ("playing", 0)


def test_an_ember_is_back_after_a_lost_life():
    stage = Stage("@.*...\n####..")
    stage.until("dead", hold="right")
    stage.expect("collected", "powerup").wait(45).expect("glowing", "powerup")


def test_a_sign_shows_its_text_while_the_hero_is_near():
    stage = Stage(room("@.....?......"), sign={"text": "{jump} hops"})
    assert stage.wait()["sign"].speech() == ""
    assert stage.hold("right", 35).hold("jump", 40)["sign"].speech() == "{jump} hops"
    assert stage.hold("right", 60).visited("sign") == ["showing", "quiet"]
