import json

import pygame
import pytest

from game.engine.errors import InputError
from game.engine.sprites import Sprites
from game.fsm import StateMachine


def sheet(folder, rows, description=None, side=8):
    """Each frame is one flat colour: red for its row, green for its column."""
    image = pygame.Surface((side * max(rows), side * len(rows)), pygame.SRCALPHA)
    for row, count in enumerate(rows):
        for column in range(count):
            image.fill((row, column, 0), (column * side, row * side, side, side))
    pygame.image.save(image, folder / "slime.png")
    if description is not None:
        text = description if isinstance(description, str) else json.dumps(description)
        (folder / "slime.json").write_text(text)
    return Sprites(folder)


def cell(frame):
    return tuple(frame.image.get_at((0, 0))[:2])


def slime(state):
    machine = StateMachine().add("alive").add("idle", parent="alive").add("hop", parent="alive")
    return machine.add("dead").start(state)


def test_a_png_alone_is_one_looping_row_that_stands_on_its_bottom_edge(tmp_path):
    sprites = sheet(tmp_path, [3])
    machine = slime("hop")
    seen = []
    for _ in range(4):
        frame = sprites.frame("slime", machine)
        seen.append(cell(frame))
        machine.update(0.1)
    assert seen == [(0, 0), (0, 1), (0, 2), (0, 0)]
    assert (frame.dx, frame.dy) == (-4, -8)


def test_a_list_of_names_is_enough_and_each_row_ends_at_its_last_picture(tmp_path):
    animations = sheet(tmp_path, [2, 4], {"animations": ["idle", "hop"]})["slime"]
    assert [each.length for each in animations.values()] == [12, 24]


@pytest.mark.parametrize(
    ("state", "variant", "row"),
    [("idle", "", 2), ("idle", "wet", 3), ("hop", "wet", 1), ("dead", "", 0)],
)
def test_a_state_has_its_variant_s_row_or_its_own_or_its_parent_s_or_the_first(
    tmp_path, state, variant, row
):
    sprites = sheet(tmp_path, [1] * 4, {"animations": ["other", "alive", "idle", "idle_wet"]})
    assert cell(sprites.frame("slime", slime(state), variant=variant)) == (row, 0)


def test_an_animation_that_does_not_loop_holds_its_last_frame(tmp_path):
    sprites = sheet(tmp_path, [2], {"animations": {"dead": {"ticks": [1, 2], "loop": False}}})
    assert [cell(sprites["slime"]["dead"].at(tick))[1] for tick in (0, 1, 2, 99)] == [0, 1, 1, 1]


def test_with_no_sheet_there_is_no_frame(tmp_path):
    assert Sprites(tmp_path).frame("slime", slime("idle")) is None


@pytest.mark.parametrize(
    ("description", "cause"),
    [
        ('{"animations": [', "line 1"),
        ({"animation": ["idle"]}, "'animation'"),
        ({"animations": {"idle": {"frames": 2}}}, "'frames'"),
        ({"animations": {"idle": 2}}, "'idle'"),
        ({"size": [8, 8], "animations": ["idle", "hop"]}, "'hop' is below"),
        ({"animations": {"idle": {"ticks": [5, 5, 5]}}}, "1 to 2 frames"),
    ],
)
def test_a_bad_description_is_named_with_an_example(tmp_path, description, cause):
    with pytest.raises(InputError, match=rf"slime\.json: .*{cause}.*like this") as raised:
        sheet(tmp_path, [2], description)["slime"]
    assert "_cut" not in str(raised.value)


def test_a_lone_picture_that_is_not_square_is_shown_whole(tmp_path):
    pygame.image.save(pygame.Surface((24, 16)), tmp_path / "slime.png")
    assert Sprites(tmp_path).icon("slime").image.size == (24, 16)


def test_an_icon_needs_no_row_of_a_certain_name_nor_even_a_sheet(tmp_path):
    sprites = sheet(tmp_path, [2, 2], {"animations": ["stand", "hop"]})
    assert cell(sprites.icon("slime")) == (0, 0)
    assert sprites.icon("frog").image.size == (12, 12)


def test_facing_neither_way_is_drawn_facing_right(tmp_path):
    sprites = sheet(tmp_path, [1])
    assert sprites.frame("slime", slime("hop"), facing=0) is sprites.icon("slime")


@pytest.mark.parametrize(
    ("description", "message"),
    [
        ({"animations": ["idle", "hop"]}, "16 by 24 pixels is not 2 rows of square frames"),
        ({"animations": "idle"}, "must be a list of names"),
        ({"size": 8}, "'size' must be two whole numbers"),
        ({"size": [8, 8], "anchor": [4.5, 8]}, "'anchor' must be two whole numbers"),
        ({"size": [8, 8], "animations": {"hop": {"ticks": 0.5}}}, "ticks of 'hop' must be a whole"),
    ],
)
def test_a_description_that_would_cut_the_picture_wrongly_is_refused(
    tmp_path, description, message
):
    with pytest.raises(InputError, match=message):
        sheet(tmp_path, [2, 2, 2], description)["slime"]
