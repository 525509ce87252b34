"""The window."""

import os
import warnings
from contextlib import suppress

import pygame

from game.errors import InputError
from game.view.canvas import SIZE
from game.view.sprites import picture


def open_window() -> pygame.Surface:
    """The canvas. SDL scales it to whatever size the window has."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
        # With no display SDL falls back to a driver that shows nothing, and raises no error.
        is_unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
        if is_unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        pygame.display.set_caption("Kettlehop")
        pygame.display.set_icon(picture("ui/icon"))
        canvas = _set_mode()
    except pygame.error as error:
        raise InputError(
            f"Cannot open a window: {error}. Start Kettlehop on a desktop, "
            "or play a replay without one: kettlehop replay FILE --headless"
        ) from None
    pygame.key.stop_text_input()  # or a held key brings up accents and input methods
    return canvas


def _set_mode() -> pygame.Surface:
    flags = pygame.SCALED | pygame.RESIZABLE
    with warnings.catch_warnings(action="ignore"):  # "no fast renderer": the slow one is fine
        try:
            return pygame.display.set_mode(SIZE, flags, vsync=1)
        except pygame.error:
            return pygame.display.set_mode(SIZE, flags)


def set_fullscreen(wanted: bool) -> None:
    """Does nothing where there is no window, or the system cannot."""
    if pygame.display.get_surface() and pygame.display.is_fullscreen() != wanted:
        with suppress(pygame.error), warnings.catch_warnings(action="ignore"):
            pygame.display.toggle_fullscreen()
