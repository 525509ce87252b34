"""The main loop: 60 ticks a second, however often the screen is drawn."""

import time
from collections.abc import Iterable
from typing import Protocol

import pygame

from game.engine.units import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 5  # after a stall, such as dragging the window, drop the time that was lost


class App(Protocol):
    is_running: bool

    def speed(self) -> float: ...
    def handle(self, event: pygame.Event) -> None: ...
    def tick(self) -> None: ...
    def draw(self, blend: float) -> None: ...


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._owed = 0.0  # ticks

    def run(self) -> None:
        # Vsync can claim to be on and not be, so keep a deadline too. It is a little faster than
        # the screen, so that it never makes a real vsync wait.
        period = 1 / ((pygame.display.get_current_refresh_rate() or TICKS_PER_SECOND) + 1)
        # SDL may remake its window while opening it, and that must not pause the game.
        for event in pygame.event.get():
            if event.type != pygame.WINDOWFOCUSLOST:
                self._app.handle(event)
        deadline = last = time.perf_counter()
        while self._app.is_running:
            now = time.perf_counter()
            self.frame(pygame.event.get(), now - last)
            pygame.display.flip()
            last, deadline = now, max(deadline + period, now)
            time.sleep(max(deadline - time.perf_counter(), 0))

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        for event in events:
            self._app.handle(event)
        self._owed += min(seconds * TICKS_PER_SECOND * self._app.speed(), MOST_TICKS_A_FRAME)
        while self._owed >= 1:
            self._owed -= 1
            self._app.tick()
        self._app.draw(self._owed)
