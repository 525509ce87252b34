import pytest

from game.testing import Stage
from tests.world.support import level, nudged, of_kind, room, watch

PEN = room("@#......w...#")


def beat(stage, ticks=900):
    """The leftmost and rightmost pixels that the walker reaches."""
    boxes = watch(stage, "", ticks, lambda: stage["walker"].box)
    return min(box.left for box in boxes), max(box.right for box in boxes)


@pytest.mark.parametrize("tile", [(16, 16), (8, 16), (21, 21)])
@pytest.mark.parametrize(
    "rows",
    [
        ("@..#..w..#",),
        ("@..^..w..^",),
        ("......w...", "@...#####."),
        ("......w...", "@...=====."),
        ("@.....w...", "###.#####.", ".........."),
    ],
)
def test_it_turns_at_walls_thorns_and_ledges(rows, tile):
    stage = Stage(level(room(*rows), tile=tile, origin=(-500, -500)))
    assert beat(stage) == (-500 + 4 * tile[0], -500 + 9 * tile[0])
    assert stage.visited("walker")[:3] == ["turn", "patrol", "turn"]


def test_it_turns_at_the_sides_of_the_map():
    assert beat(Stage(room("@..", "#..", "...", ".w."))) == (0, 48)


def test_its_settings():
    stage = Stage(PEN, walker={"speed": 45, "facing": "right", "range": 2})
    walker = stage["walker"]
    assert stage.wait(40)["walker"].x - walker.home[0] == 30
    assert beat(stage) == (walker.home[0] - 32 - 7, walker.home[0] + 32 + 7)


@pytest.mark.parametrize("floor", "#=")
@pytest.mark.parametrize("dy", [-40, -1, 1, 4])
def test_placed_a_little_off_it_finds_its_floor(floor, dy):
    stage = Stage(nudged(level(room("....w....", "..." + floor * 3, "@........")), "walker", dy=dy))
    assert beat(stage) == (48, 96)
    assert stage["walker"].y == 9 * 16


def test_placed_half_in_a_wall_it_steps_out():
    assert beat(Stage(nudged(level(room("@#w..#")), "walker", dx=-8))) == (32, 80)


@pytest.mark.parametrize("state", ["patrol", "turn"])
@pytest.mark.parametrize("action", ["attack", "shoot"])
def test_a_blow_beats_it_once(action, state):
    stage = Stage(room("@.w.", "#.#." if state == "turn" else "####"))
    stage.hold(action, 8).expect("defeated", "walker").wait(40)
    assert stage["walker"].machine.previous.name == state
    assert (stage.world.score, of_kind(stage, "walker")) == (200, [])


def test_one_that_falls_out_of_the_map_is_gone():
    stage = Stage("@.w\n#..").wait(60)
    assert (of_kind(stage, "walker"), stage.world.score) == ([], 0)
