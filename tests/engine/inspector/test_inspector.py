"""Attaching the inspector to a program, and choosing what it shows."""

import gc
import weakref

import pygame
import pytest
from pygame import Rect

from game.engine.inspector import Inspector, Outline, Subject, TimeControl, style
from game.engine.physics.box import Box
from game.fsm import StateMachine
from tests.engine.inspector.support import SKY, Picture, click, press, wizard

LIME = (0, 255, 0)


def machine(name, state):
    return StateMachine(name=name).add(state).start(state)


class Scene:
    def __init__(self, **options):
        self.legs = machine("legs", "walk")
        self.gun = machine("gun", "reload")
        self.coin = machine("coin", "spin")
        self.bat = machine("bat", "hang")
        self.screens = machine("screens", "playing")
        self.present = [
            Subject(self.legs, self.gun, box=Rect(230, 200, 20, 30)),
            Subject(self.bat, box=Rect(400, 100, 10, 10), attack_box=Rect(410, 100, 20, 5)),
            Subject(self.coin, box=Box(300, 210, 310, 220)),
            Subject(machine("far", "asleep"), box=Rect(900, 200, 10, 10)),
        ]
        self.inspector = Inspector(lambda: self.present, self.screens, **options)
        assert self.inspector.handle(press(pygame.K_F1))

    def picture(self, *size, **options):
        return Picture(self.inspector, *size, **options)


@pytest.fixture
def scene():
    return Scene()


def test_each_subject_on_screen_has_its_boxes_and_a_tag_for_each_machine(scene):
    picture = scene.picture()
    assert picture[230, 229] == style.ACTIVE
    assert picture[309, 219] == style.OPEN
    assert picture[429, 104] == style.ATTACK
    for words in ("reload", "spin", "hang", "screens: playing"):
        assert picture.find(words, style.OPEN), words
    assert not picture.find("asleep", style.OPEN)


def test_tags_stack_downwards_at_the_top_of_the_window(scene):
    picture = scene.picture(camera=(0, 200))
    assert picture.find("reload", style.OPEN)


def test_boxes_and_outlines_follow_the_camera_and_the_zoom():
    views = []

    def outlines(view):
        views.append(view)
        return [Outline(LIME, (300, 230), (340, 230))]

    picture = Scene(outlines=outlines).picture((960, 540), camera=(100, 150), zoom=3)
    assert views == [Rect(100, 150, 320, 180)]
    assert picture[600, 240] == picture[720, 240] == LIME
    assert picture[600, 180] == picture[629, 209] == style.OPEN


def test_tab_visits_what_is_on_screen_from_left_to_right_then_the_rest(scene):
    scene.picture()
    visited = []
    for mod in (0, 0, 0, 0, 0, pygame.KMOD_LSHIFT):
        assert scene.inspector.handle(press(pygame.K_TAB, mod))
        visited.append(scene.inspector.selected.name)
    assert visited == ["gun", "coin", "bat", "screens", "legs", "screens"]
    assert not scene.inspector.handle(press(pygame.K_TAB, pygame.KMOD_LALT))


@pytest.mark.parametrize("zoom", [1, 4])
def test_a_click_on_a_box_or_a_tag_selects_its_machine(scene, zoom):
    picture = scene.picture((480 * zoom, 270 * zoom), zoom=zoom)
    inspector = scene.inspector
    assert inspector.handle(click((305 * zoom, 215 * zoom)))
    assert not inspector.handle(click((300 * zoom, 20 * zoom)))
    assert inspector.handle(click((5, 5)))  # on the panel
    assert inspector.selected is scene.coin
    for words, wanted in (("reload", scene.gun), ("screens: playing", scene.screens)):
        assert inspector.handle(click(picture.find(words, style.OPEN)))
        assert inspector.selected is wanted


def test_the_selection_returns_to_the_first_machine_when_its_own_goes(scene):
    scene.picture()
    scene.inspector.handle(click((305, 215)))
    del scene.present[2]
    scene.picture()
    assert scene.inspector.selected is scene.legs
    scene.present.clear()
    scene.picture()
    assert scene.inspector.selected is scene.screens


def test_with_no_machines_it_shows_only_its_keys():
    inspector = Inspector(list)
    inspector.toggle()
    assert inspector.handle(press(pygame.K_TAB))
    assert Picture(inspector).find("F1", style.TEXT)
    assert inspector.selected is None


def test_the_panel_never_covers_the_first_subject(scene):
    for camera_x in [*range(-220, 220, 20), *range(220, -220, -20)]:
        scene.present[0].box.y = 12
        assert scene.picture(camera=(camera_x, 0))[240 - camera_x, 30] == SKY


def test_closed_it_asks_nothing_holds_nothing_and_draws_nothing(scene):
    scene.picture()
    assert scene.inspector.handle(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_F1))
    legs = weakref.ref(scene.legs)
    del scene.present, scene.legs  # so the source would fail, if it were asked
    scene.inspector.refresh()
    assert scene.picture().count(SKY) == 480 * 270
    assert not scene.inspector.handle(press(pygame.K_TAB))
    gc.collect()
    assert legs() is None


def test_closed_it_listens_to_nothing():
    ticks_read = []
    watched = wizard()
    inspector = Inspector(watched, clock=lambda: ticks_read.append(0) or 0)
    inspector.toggle()
    inspector.toggle()
    ticks_read.clear()
    watched.send("hit")
    watched.send("die")
    assert not ticks_read


def test_a_function_may_return_a_single_machine():
    watched = wizard()
    inspector = Inspector(lambda: watched)
    inspector.toggle()
    assert inspector.selected is watched


def test_something_that_is_not_a_machine_or_a_box_is_refused_at_once():
    with pytest.raises(TypeError, match=r"Pass hero\.machine"):
        Inspector(object())
    with pytest.raises(TypeError, match=r"Pass a pygame\.Rect"):
        Subject(wizard(), box=(1, 2, 3, 4))


@pytest.mark.parametrize(
    ("can_rewind", "offered"),
    [(None, []), (False, ["F2", "F4", "F5"]), (True, ["F2", "F3", "F4", "F5", "Backspace"])],
)
def test_it_offers_and_takes_only_the_time_keys_that_are_wired_up(can_rewind, offered):
    scene = Scene(time_control=None if can_rewind is None else TimeControl(can_rewind=can_rewind))
    picture = scene.picture()
    keys = ["F2", "F3", "F4", "F5", "Backspace"]
    assert [key for key in keys if picture.find(key, style.TEXT)] == offered
    codes = {key: getattr(pygame, f"K_{key.upper()}") for key in keys}
    assert [key for key in keys if scene.inspector.handle(press(codes[key]))] == offered


def test_it_says_when_time_is_frozen_and_closing_it_lets_time_run():
    time = TimeControl()
    scene = Scene(time_control=time)
    scene.inspector.handle(press(pygame.K_F2))
    assert scene.picture().find("frozen", style.BACKGROUND)
    assert time.ticks_due() == 0
    scene.inspector.handle(press(pygame.K_F1))
    assert not scene.inspector.handle(press(pygame.K_F2))
    assert time.ticks_due() == 1
