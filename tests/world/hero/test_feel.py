"""The feel table of docs/gameplay.md, and the faults that platformers ship."""

from itertools import pairwise

import pytest

from game.engine.physics.body import FALL_SPEED
from game.testing import Stage
from tests.world.support import level, nudged, place, rise, room, watch

FIELD = room("." * 30 + "@" + "." * 30)
LEDGE = room("..@.........", "####........", *["." * 12] * 8)
TUNNEL = room("...######...", "..@.........")


def test_the_body_fits_a_one_tile_shaft_and_low_a_one_tile_tunnel():
    stage = Stage(FIELD)
    assert (2 * stage.hero.half_width, stage.hero.height) == (12, 22)
    assert stage.hold("down").hero.height == 14


@pytest.mark.parametrize(("way", "sign"), [("left", -1), ("right", 1)])
def test_a_run_reaches_150_px_a_second_in_five_ticks(way, sign):
    stage = Stage(FIELD).hold(way, 4)
    start = stage.hero.x
    assert stage.hold(way, 60).hero.x - start == 150 * sign


def test_left_and_right_cancel_out():
    stage = Stage(FIELD).hold("left right", 30)
    assert (place(stage.hero), stage.visited()) == (stage.hero.home, [])


def test_jump_heights():
    assert rise(Stage(FIELD), "jump") == 53
    tapped = Stage(FIELD).hold("jump")
    assert tapped.hero.home[1] - tapped.hero.y + rise(tapped, "") == 14
    doubled = Stage(FIELD)
    doubled.hold("jump").until("fall", hold="jump")
    assert doubled.wait().hero.home[1] - doubled.hero.y + rise(doubled, "jump") == 93


@pytest.mark.parametrize(("tiles", "is_cleared"), [(3, True), (4, False)])
def test_a_full_jump_clears_three_tiles_not_four(tiles, is_cleared):
    stage = Stage(room(*["..#####"] * (tiles - 1), ".@#####")).hold("right jump", 60)
    assert (stage.hero.x > 32) == is_cleared


def test_jump_becomes_fall_at_the_top():
    stage = Stage(FIELD).hold("jump")
    stage.until("fall", hold="jump")
    assert rise(stage, "jump") <= 0
    assert stage.visited() == ["jump", "fall", "idle"]
    assert stage.cues == ["jump", "land"]


def test_the_apex_floats_while_jump_is_held():
    held = Stage(FIELD).hold("jump", 16)
    released = Stage(FIELD).hold("jump", 16)
    assert held.until("idle", hold="jump") >= released.until("idle") + 4


def test_the_fall_is_capped():
    stage = Stage(room("@", *"." * 60)).wait(30)
    start = stage.hero.y
    assert stage.wait(60).hero.y - start == 320


@pytest.mark.parametrize("tile", "#=")
def test_nothing_tunnels_at_ten_times_the_cap(tile):
    for offset in range(54):
        stage = Stage(nudged(level(room("@", *"." * 12, tile, *"....")), "hero", dy=-offset))
        stage.hero.velocity_y = 10.0 * FALL_SPEED
        assert stage.wait(12).hero.y == 21 * 16


@pytest.mark.parametrize("late", range(1, 10))
def test_coyote_time(late):
    stage = Stage(LEDGE)
    stage.until("fall", hold="right")
    stage.hold("right", late - 1).hold("jump").expect("jump" if late <= 6 else "double_jump")


def off_a_ledge(stage):
    stage.until("fall", hold="right")
    stage.hold("right", 8).hold("jump")


ROUTES_INTO_FALL = {
    "double jump": lambda stage: None,
    "attack": lambda stage: stage.hold("attack"),
    "shoot": lambda stage: stage.hold("shoot"),
    "late attack": lambda stage: stage.wait(18).hold("attack"),
    "wall slide": lambda stage: stage.until("wall_slide", hold="left"),
    "wall jump": lambda stage: stage.until("wall_slide", hold="left") and stage.hold("jump"),
}


@pytest.mark.parametrize("route", ROUTES_INTO_FALL)
@pytest.mark.parametrize("early", range(9))
def test_a_press_up_to_six_ticks_before_landing_jumps(route, early):
    def falling():
        stage = Stage(room("..@.........", *["####........"] * 9))
        off_a_ledge(stage)
        ROUTES_INTO_FALL[route](stage)
        stage.until(lambda: stage.hero.x > 76, hold="right")  # out of the wall's reach
        return stage.wait()

    trial = falling()
    stage = falling()
    ticks = trial.until(lambda: trial.hero.y == 18 * 16)
    stage.wait(ticks - early - 1).hold("jump").wait(early + 1)
    assert (stage.hero.state == "jump") == (early <= 6)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("clip", range(1, 7))
def test_a_head_slides_round_a_corner_of_four_pixels(side, clip):
    plan = nudged(level(room("..#..", ".....", "..@..")), "hero", dx=side * (14 - clip))
    assert rise(Stage(plan), "jump") == (53 if clip <= 4 else 10)


@pytest.mark.parametrize("floor", "#=")
@pytest.mark.parametrize("tile", [(16, 16), (8, 8), (18, 18), (70, 33)])
def test_standing_still_changes_nothing(floor, tile):
    stage = Stage(level(room(".@.", floor * 3), tile=tile, origin=(-333, -77))).wait(600)
    assert (stage.visited(), stage.cues, place(stage.hero)) == ([], [], stage.hero.home)


@pytest.mark.parametrize("floor", "#=")
@pytest.mark.parametrize("depth", range(1, 5))
def test_a_hero_sunk_into_the_floor_stands_on_it(floor, depth):
    stage = Stage(nudged(level(room(".@.", floor * 3, "...")), "hero", dy=depth)).wait(10)
    assert (stage.hero.y, stage.visited()) == (9 * 16, [])


@pytest.mark.parametrize("origin", [0, 30_000, -30_000])
def test_mirrored_input_gives_the_mirrored_path(origin):
    sketch = room(
        "#....#.....#....#", "#...............#", "#.==.........==.#", "#..#....@....#..#"
    )
    script = [("{}", 7), ("{} jump", 25), ("", 3), ("{} jump", 9), ("{} attack", 40)] * 3

    def path(way, sign):
        stage = Stage(level(sketch, origin=(origin, origin)))
        hero = stage.hero

        def fact():
            return sign * (hero.x - hero.home[0]), hero.y, hero.state

        return [watch(stage, actions.format(way), ticks, fact) for actions, ticks in script]

    assert path("left", -1) == path("right", 1)


def test_fifty_floor_tiles_never_snag():
    stage = Stage(room("@" + "." * 52)).hold("right", 5)
    xs = watch(stage, "right", 320, lambda: stage.hero.x)
    assert {b - a for a, b in pairwise(xs)} == {2, 3}
    assert stage.visited() == ["move"]


def test_fifty_wall_tiles_never_snag():
    stage = Stage(room(".@#", *["..#"] * 52)).hold("right", 10)
    start = stage.hero.y
    assert watch(stage, "right", 800, lambda: stage.hero.y - start) == list(range(1, 801))
    assert stage.visited() == ["fall", "wall_slide"]


@pytest.mark.parametrize("actions", ["", "jump", "attack", "shoot", "up", "left jump"])
def test_the_hero_stays_low_in_a_tunnel(actions):
    stage = Stage(TUNNEL).hold("down right", 60)
    assert set(watch(stage, actions, 25, lambda: (stage.hero.height, stage.hero.fits()))) == {
        (14, True)
    }
    stage.expect("low").until("move", hold="right")
    assert stage.hero.box.left >= 9 * 16


def test_a_hit_in_a_tunnel_leaves_the_hero_low():
    stage = Stage(room("..#########", ".@......w..")).hold("down right", 60)
    stage.until("hurt")
    assert all(watch(stage, "jump", 20, stage.hero.fits))
    stage.expect("duck")


def test_only_the_top_of_a_one_way_tile_blocks():
    assert Stage(room("..==....", "@.==....")).hold("right", 40).hero.x > 90
    stage = Stage(room("===", "...", ".@.")).hold("jump", 60).expect("idle")
    assert stage.hero.y == 8 * 16


def test_down_and_jump_drops_through_one_floor_at_a_time():
    stage = Stage(room(".@.", "===", "===", "...")).hold("down jump").expect("fall")
    assert stage.hold("down jump", 30).expect("duck").hero.y == 10 * 16
    assert stage.cues.count("drop") == 1


def test_a_swing_does_not_stop_a_drop():
    Stage(room(".@.", "===", "...")).hold("attack").hold("down jump").expect("fall")


def test_down_and_jump_on_solid_ground_jumps():
    Stage(FIELD).hold("down", 3).hold("down jump").expect("jump")


def test_the_sides_of_the_map_are_walls_that_give_no_grip():
    stage = Stage(room("@..", *["..."] * 20)).hold("left", 20).expect("fall")
    assert stage.hero.box.left == 0
    stage.hold("left jump").expect("double_jump")


def test_the_top_of_the_map_is_open():
    assert rise(Stage("@\n#"), "jump") == 53


def test_a_wall_jump_leaves_the_wall_and_keeps_the_double_jump():
    stage = Stage(room("......@#", *[".......#"] * 9)).hold("right", 10).expect("wall_slide")
    assert stage.hold("right jump", 8).expect("wall_jump").hero.x < 90
    stage.wait().hold("jump").expect("double_jump")


def test_there_is_one_double_jump_until_the_next_landing():
    stage = Stage(FIELD)
    for _ in range(2):
        stage.hold("jump", 12).wait().hold("jump", 9).wait().hold("jump").until("idle")
    assert stage.visited() == ["jump", "double_jump", "fall", "idle"] * 2


@pytest.mark.parametrize("action", ["attack", "shoot"])
def test_landing_in_the_middle_of_a_blow_sounds_once(action):
    stage = Stage(room("@", ".")).wait(4).hold(action).wait(30)
    assert stage.cues.count("land") == 1
    assert stage.visited() == ["fall", action, "idle"]


@pytest.mark.parametrize("action", ["attack", "shoot"])
def test_a_blow_does_not_change_a_jump(action):
    plain = Stage(FIELD).hold("jump")
    busy = Stage(FIELD).hold(f"jump {action}")
    expected = watch(plain, "jump right", 50, lambda: place(plain.hero))
    assert watch(busy, "jump right", 50, lambda: place(busy.hero)) == expected
    assert busy.visited()[:4] == ["jump", action, "jump", "fall"]
