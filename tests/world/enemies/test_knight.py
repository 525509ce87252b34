from game.testing import Stage
from tests.world.support import room

YARD = room("..@......n..")


def drop_on(stage, enemy):
    stage.world.place_player(enemy.x, enemy.y - 40)
    stage.wait(15)


def test_it_marches_and_turns_at_a_ledge():
    stage = Stage("@.........n.\n#.......####", knight={"facing": "right"})
    stage.until("turn", of="knight")
    stage.until("march", of="knight")
    assert stage["knight"].facing == -1


def test_it_warns_then_lunges_then_recovers():
    stage = Stage(room("......@......n.."), no_damage=True)
    stage.until("aim", of="knight")
    waits = [stage.until(state, of="knight") for state in ("lunge", "recover", "march")]
    assert waits == [36, 30, 54]


def test_a_lunge_hurts():
    stage = Stage(YARD)
    stage.until("hurt")
    stage.expect("lunge", of="knight")


def test_a_lunge_stops_at_a_ledge():
    stage = Stage("@....n\n#..###")
    stage.until("lunge", of="knight")
    assert stage.until("recover", of="knight") < 30
    assert stage["knight"].has_footing()


def test_it_does_not_see_through_a_wall():
    Stage(room("..#.....", "@.#..n..")).never("aim", of="knight").wait(300)


def test_shots_bounce_off_it():
    stage = Stage(YARD).hold("shoot").wait(30)
    assert "deflect" in stage.cues
    assert stage["knight"].has_helmet


def test_the_first_blow_takes_its_helmet_and_does_not_delay_its_lunge():
    stage = Stage(room("@.n.."))
    stage.until("aim", of="knight")
    stage.hold("attack").wait(9)
    assert stage["knight"].variant() == "bare"
    assert stage.until("lunge", of="knight") == 36 - 10


def test_the_second_blow_beats_it():
    stage = Stage(room("@.n..")).hold("attack").wait(16).hold("attack").wait(8)
    stage.expect("defeated", of="knight").wait(40)
    assert (stage.world.score, stage.hero.health) == (400, 3)
    assert stage["knight"] not in stage.world.entities


def test_its_spike_hurts_a_stomper():
    stage = Stage(YARD)
    drop_on(stage, stage["knight"])
    assert (stage.hero.health, stage["knight"].has_helmet) == (2, True)


def test_without_its_helmet_a_stomp_beats_it():
    stage = Stage(YARD)
    stage["knight"].strike(1)
    drop_on(stage, stage["knight"])
    assert (stage.hero.health, stage["knight"].state) == (3, "defeated")
