import pygame
import pytest

from app import Game
from engine.replays import Replay, play_out
from world import LEVEL_ORDER, LEVELS, REPLAYS, new_world

FIRST = LEVELS.find(LEVEL_ORDER[0])
WIN = FIRST.with_suffix(".replay")


def press(game, *keys):
    """Returns the name of the screen that shows afterwards."""
    for key in keys:
        game.handle(pygame.Event(pygame.KEYDOWN, scancode=key))
        game.handle(pygame.Event(pygame.KEYUP, scancode=key))
        game.tick()
        game.draw()
    return game.screen.name


def watch_to_the_end(game):
    for _ in range(len(game.script) * 2):  # with time to spare for hit-stop and the ending
        game.tick()
    assert game.screen.heading == "You win!"


@pytest.mark.parametrize("name", LEVEL_ORDER)
def test_the_stored_replay_wins(name):
    path = LEVELS.find(name).with_suffix(".replay")
    assert path.exists(), f"Record a win: python main.py {name} --record levels/{name}.replay"
    replay = REPLAYS.read(path)
    assert play_out(replay, new_world(replay)).outcome == "won"


def test_the_world_stands_still_while_paused():
    game = Game(Replay(FIRST))
    assert press(game, pygame.KSCAN_RETURN, pygame.KSCAN_ESCAPE) == "paused"
    ticks = game.playback.world.ticks
    assert press(game, pygame.KSCAN_DOWN, pygame.KSCAN_UP) == "paused"
    assert game.playback.world.ticks == ticks
    assert press(game, pygame.KSCAN_ESCAPE) == "playing"
    assert press(game, pygame.KSCAN_ESCAPE, pygame.KSCAN_DOWN, pygame.KSCAN_RETURN) == "title"


def test_losing_the_focus_pauses():
    game = Game(Replay(FIRST))
    press(game, pygame.KSCAN_RETURN)
    game.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert game.screen.name == "paused"


def test_a_win_offers_another_go_or_the_title():
    game = Game(REPLAYS.read(WIN))
    press(game, pygame.KSCAN_RETURN)
    watch_to_the_end(game)
    assert press(game, pygame.KSCAN_RETURN) == "playing"
    watch_to_the_end(game)
    assert press(game, pygame.KSCAN_DOWN, pygame.KSCAN_RETURN) == "title"
