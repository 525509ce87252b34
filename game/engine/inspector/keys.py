"""The inspector's keys."""

from typing import NamedTuple

import pygame


class Shortcut(NamedTuple):
    """A key by both of its numbers, as an event posted by a test may carry only one."""

    code: int
    scancode: int

    def is_pressed_in(self, event: pygame.Event) -> bool:
        return event.type == pygame.KEYDOWN and self._is_named_in(event)

    def is_released_in(self, event: pygame.Event) -> bool:
        return event.type == pygame.KEYUP and self._is_named_in(event)

    def _is_named_in(self, event: pygame.Event) -> bool:
        return event.dict.get("key") == self.code or event.dict.get("scancode") == self.scancode


OPEN = Shortcut(pygame.K_F1, pygame.KSCAN_F1)
SELECT = Shortcut(pygame.K_TAB, pygame.KSCAN_TAB)
FREEZE = Shortcut(pygame.K_F2, pygame.KSCAN_F2)
STEP_BACK = Shortcut(pygame.K_F3, pygame.KSCAN_F3)
STEP_FORWARD = Shortcut(pygame.K_F4, pygame.KSCAN_F4)
SLOW = Shortcut(pygame.K_F5, pygame.KSCAN_F5)
REWIND = Shortcut(pygame.K_BACKSPACE, pygame.KSCAN_BACKSPACE)
