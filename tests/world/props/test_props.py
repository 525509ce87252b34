import pytest

from game.testing import Stage
from tests.world.support import level, nudged, of_kind, place, rise, room

BRIDGE = room(".@.", ".%.", "...", "...", "...")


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


def test_an_ember_is_back_after_a_lost_life():
    stage = Stage("@.*...\n####..")
    stage.until("dead", hold="right")
    stage.expect("collected", "powerup").wait(45).expect("glowing", "powerup")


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


def test_a_sign_shows_its_text_while_the_hero_is_near():
    stage = Stage(room("@.....?......"), sign={"text": "{jump} hops"})
    assert stage.wait()["sign"].speech() == ""
    assert stage.hold("right", 35).hold("jump", 40)["sign"].speech() == "{jump} hops"
    assert stage.hold("right", 60).visited("sign") == ["showing", "quiet"]
