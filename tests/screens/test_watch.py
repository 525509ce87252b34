"""Reloading a level when it is saved."""

import pygame

from game.testing import Player
from tests.screens.small_campaign import ROAD, facts, win, write_level

FIELD = "@.........\n##########"


def watching(path):
    player = Player(path)
    player.game.session.watch_map()
    return player.press("right", 30).wait(10)


def test_a_saved_map_is_reloaded_with_the_hero_in_place(level):
    player = watching(level(FIELD))
    x = player.world.hero.x
    level("@........o\n##########")
    assert [each.kind for each in player.wait(20).world.entities] == ["hero", "coin"]
    assert player.world.hero.x == x > 40


def test_a_broken_save_shows_its_error_while_the_last_good_level_plays_on(level):
    path = level(FIELD)
    player = watching(path)
    world, whole = player.world, path.read_text()
    path.write_text(whole[:100])
    assert "level.tmj" in player.wait(600).game.notices.shown
    assert player.world is world
    assert world.ticks > 600
    path.write_text(whole)
    assert player.wait(20).game.notices.shown == ""


def test_a_hero_who_is_walled_in_by_the_save_is_moved_clear(level):
    player = watching(level(FIELD))
    level("@.########\n##########")
    assert player.wait(20).world.hero.fits()


def test_going_to_the_editor_does_not_pause(level):
    watching(level(FIELD)).post(pygame.WINDOWFOCUSLOST).expect("playing")


def test_the_checkpoint_is_still_lit_after_a_reload(level):
    player = watching(level("@C.C......\n##########"))
    level("@C.C.....o\n##########")
    assert player.wait(20).world.entities[-1].kind == "coin"
    assert player.world.checkpoint is player.world.checkpoints()["checkpoint2"]


def test_a_win_after_a_reload_is_not_saved_and_claims_no_best_time(small_campaign):
    player = watching(ROAD[0])
    write_level(small_campaign, ROAD[0], checkpoint="renamed")
    assert win(player).game.saves.records == {}
    assert list(facts(player)) == ["Score", "Coins", "Time", "Par"]
