"""A resizable window that scales a small picture up, and can go fullscreen and back."""

import os
import warnings
from contextlib import suppress
from pathlib import Path

import pygame

from .errors import InputError

Size = tuple[int, int]

HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")
ENTER_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)


class Window:
    """The game's window. Draw on its `canvas`, which also works before `open`, as in a test."""

    def __init__(self, title: str, canvas_size: Size, icon: Path | None = None) -> None:
        self.title = title
        self.canvas = pygame.Surface(canvas_size, depth=32)
        self.is_fullscreen = False
        self.shows_pointer = True
        self.size: Size | None = None  # on the desktop. Set it before `open` to choose it
        self._icon = icon
        self._sdl_window: pygame.Window | None = None
        self._position = (0, 0)  # where it was before it went fullscreen

    def open(self) -> None:
        # Without this, Windows blurs the picture on a screen that has display scaling.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no display SDL falls back to a driver that shows nothing, and raises no error.
            is_headless = pygame.display.get_driver() in HEADLESS_DRIVERS
            if is_headless and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("there is no display")
            pygame.display.set_caption(self.title)
            if self._icon:
                pygame.display.set_icon(pygame.image.load(self._icon))
            self._sdl_window = self._create()
        except pygame.error as error:
            raise InputError(
                f"Cannot open a window: {error}. Start {self.title} on a desktop, "
                "or play a replay without one, with --headless"
            ) from None
        pygame.key.stop_text_input()  # or a held key brings up accents and input methods
        if self.size and self._fits_desktop(self.size):
            self._sdl_window.size = self.size
            self._sdl_window.position = pygame.WINDOWPOS_CENTERED
        self.size = self._sdl_window.size
        self.set_fullscreen(self.is_fullscreen)

    def close(self) -> None:
        if self._sdl_window:
            self._note_size(self._sdl_window)
            self.canvas = self.canvas.copy()  # the display's own surface dies with the display
            self._sdl_window = None
            pygame.display.quit()

    def set_fullscreen(self, wanted: bool) -> None:
        """On a system that has no fullscreen, the window stays as it is."""
        self.is_fullscreen = wanted
        sdl_window = self._sdl_window
        if not sdl_window or pygame.display.is_fullscreen() == wanted:
            return
        if wanted:
            self._note_size(sdl_window)
            self._position = sdl_window.position
        with suppress(pygame.error), warnings.catch_warnings(action="ignore"):
            pygame.display.toggle_fullscreen()
        if not wanted and self.size:  # pygame leaves it as large as the desktop
            sdl_window.size = self.size
            sdl_window.position = self._position

    def show_pointer(self, wanted: bool) -> None:
        self.shows_pointer = wanted
        if self._sdl_window and pygame.mouse.get_visible() != wanted:
            pygame.mouse.set_visible(wanted)

    def _create(self) -> pygame.Window:
        size = self.canvas.size
        flags = pygame.SCALED | pygame.RESIZABLE
        # pygame warns of a slow renderer, which is fine, and of `from_display_module`, which is
        # its only way to resize a scaled window.
        with warnings.catch_warnings(action="ignore"):
            try:
                self.canvas = pygame.display.set_mode(size, flags, vsync=1)
            except pygame.error:
                self.canvas = pygame.display.set_mode(size, flags)
            return pygame.Window.from_display_module()

    def _note_size(self, sdl_window: pygame.Window) -> None:
        if not pygame.display.is_fullscreen():
            self.size = sdl_window.size

    def _fits_desktop(self, size: Size) -> bool:
        """A size that was saved on a larger screen would hang off this one."""
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        wanted = pygame.Rect((0, 0), size)
        return desktop.contains(wanted) and wanted.contains(self.canvas.get_rect())


def asks_for_fullscreen(event: pygame.Event) -> bool:
    """Whether it is F11 or Alt+Enter."""
    if event.type != pygame.KEYDOWN:
        return False
    key = getattr(event, "scancode", 0)
    holds_alt = bool(getattr(event, "mod", 0) & pygame.KMOD_ALT)
    return key == pygame.KSCAN_F11 or (holds_alt and key in ENTER_KEYS)
