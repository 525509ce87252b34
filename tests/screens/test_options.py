"""The options and the controls."""

import pygame
import pytest

from game.shell.settings import Settings
from game.testing import Player


def controls(home=None):
    return Player(home=home).choose("Options").choose("Controls").expect("controls")


def test_options_are_there_after_a_restart(home):
    player = Player(home=home).choose("Options").press("left").press("left")
    player.choose("Screen shake").choose("Flashing").point_at("game speed").press("left")
    player.screenshot()
    settings = Player(home=home).game.saves.settings
    assert (settings.music_volume, settings.speed) == (6, 90)
    assert not settings.shake
    assert not settings.flashing


def test_a_held_direction_repeats_and_a_slider_stops_at_its_end():
    player = Player().choose("Options").press("left", 200)
    assert player.game.saves.settings.music_volume == 0


def test_game_speed_slows_play_but_not_menus(level):
    player = Player(level())
    player.game.change_settings(speed=50)
    assert player.game.speed() == 0.5
    assert player.press("escape").game.speed() == 1


def test_no_damage_waits_for_a_restart_and_is_in_the_recording(level):
    player = Player(level("@^\n##")).press("escape").choose("Options").choose("no damage")
    assert not player.game.session.run.recording().no_damage
    player.press("escape").choose("Restart").press("right", 30)
    assert player.world.hero.health == 3
    assert player.game.session.run.recording().no_damage


def test_a_rebound_key_plays_after_a_restart_and_the_old_one_does_not(home, level):
    controls(home).choose("Jump").expect("rebinding").press("q").expect("controls")
    player = Player(level(), home=home)
    assert player.game.devices.labels()["jump"] == "Q"
    assert player.press("space").world.hero.state == "idle"
    assert player.press("q").world.hero.state == "jump"


def test_a_key_in_use_is_swapped_so_that_no_action_is_left_without():
    player = controls().choose("Jump").press("x")
    keys = player.game.saves.settings.keys
    assert (keys["jump"][0], keys["attack"][0]) == (pygame.KSCAN_X, pygame.KSCAN_SPACE)
    assert "swapped" in player.game.screen.message


@pytest.mark.parametrize("key", ["enter", "escape", "f2", "tab"])
def test_reserved_keys_cannot_be_bound(key):
    player = controls().choose("Jump").press(key).expect("controls")
    assert player.game.saves.settings.keys == Settings().keys


def test_arrows_work_the_menus_whatever_they_are_bound_to_and_reset_undoes_it():
    player = controls().choose("Jump").press("down")
    assert player.game.saves.settings.keys["jump"][0] == pygame.KSCAN_DOWN
    assert player.choose("Reset").game.saves.settings.keys == Settings().keys
    player.choose("Back").expect("options")


def test_waiting_for_a_button_gives_up_by_itself():
    player = controls().press("left").press("enter").expect("rebinding")
    player.screenshot()
    assert player.until("controls").game.saves.settings.buttons == Settings().buttons


def test_a_notice_about_saved_data_is_shown_for_a_while(home):
    (home / "settings.json").write_text("{")
    player = Player(home=home)
    assert "settings.json is damaged" in player.game.notices.shown
    assert player.screenshot().get_at((240, 246)) != Player().screenshot().get_at((240, 246))
    assert player.wait(430).game.notices.shown == ""


def test_a_held_direction_flips_a_switch_once_and_still_moves_the_cursor():
    player = Player().choose("Options").point_at("Flashing").down("right")
    assert not any(player.wait().game.saves.settings.flashing for _ in range(60))
    row = player.up("right").game.screen.cursor
    assert player.press("down", 30).game.screen.cursor == row + 3


def test_a_slider_held_at_its_end_saves_nothing_more(home):
    player = Player(home=home).choose("Options").down("right").wait(60)
    assert player.game.saves.settings.music_volume == 10
    (home / "settings.json").unlink()
    player.wait(60)
    assert not (home / "settings.json").exists()
