import pygame
import pytest

from game.engine.buttons import MOVEMENT, Button, Buttons
from game.engine.input import Devices

BUTTONS = Buttons(*MOVEMENT)


def test_a_key_is_both_a_control_and_a_menu_command():
    devices = Devices(BUTTONS)
    assert devices.handle(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_SPACE)) == ["confirm"]
    assert devices.controls(BUTTONS.nothing) == BUTTONS.holding("jump")


@pytest.mark.parametrize(
    ("key", "pad", "cause"),
    [
        ("shift", "y", "end of a pygame.KSCAN_ name"),
        ("space", "y", "which 'jump' has"),
        ("escape", "y", "menus or the inspector"),
        ("q", "a", "which 'jump' has"),
    ],
)
def test_a_default_that_cannot_work_is_named(key, pad, cause):
    with pytest.raises(ValueError, match=f"'dash' cannot have .*{cause}"):
        Devices(Buttons(*MOVEMENT, Button("dash", (key,), pad)))
