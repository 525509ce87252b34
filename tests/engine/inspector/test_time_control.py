import pygame
import pytest
from pygame import K_BACKSPACE, K_F2, K_F3, K_F4, K_F5

from game.engine.inspector import TimeControl
from tests.engine.inspector.support import press


def after(*keys):
    time = TimeControl(can_rewind=True)
    for key in keys:
        time.handle(press(key))
    return time


@pytest.mark.parametrize(
    ("keys", "ticks", "speed"),
    [
        ([], [1, 1, 1], 1),
        ([K_F2], [0, 0, 0], 1),
        ([K_F2, K_F2], [1, 1, 1], 1),
        ([K_F4, K_F4], [1, 1, 0], 1),
        ([K_F3], [-1, 0, 0], 1),
        ([K_F5], [1, 1, 1], 0.25),
        ([K_F5, K_F5], [1, 1, 1], 1),
        ([K_F5, K_F2], [0, 0, 0], 1),
        ([K_F5, K_F4], [1, 0, 0], 1),
        ([K_F2, K_F5], [1, 1, 1], 0.25),
        ([K_BACKSPACE], [-2, -2, -2], 1),
    ],
)
def test_the_keys_set_how_far_and_how_fast_until_it_is_closed(keys, ticks, speed):
    time = after(*keys)
    assert [time.ticks_due() for _ in ticks] == ticks
    assert time.speed() == speed
    time.close()
    assert (time.ticks_due(), time.speed()) == (1, 1)


@pytest.mark.parametrize(
    "event", [pygame.Event(pygame.KEYUP, key=K_BACKSPACE), pygame.Event(pygame.WINDOWFOCUSLOST)]
)
def test_a_rewind_ends_where_time_was_before_it(event):
    time = after(K_F2, K_BACKSPACE)
    assert not time.handle(event)  # the game must hear it too
    assert time.status() == "frozen"
