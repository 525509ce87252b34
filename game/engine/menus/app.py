"""The owner of the screens."""

from typing import Any, cast

import pygame

from ...fsm import Change, StateMachine
from ..buttons import Buttons
from ..input import Devices, watch_for_gamepads
from ..loop import Loop
from ..sound import Speaker
from ..text import Font
from ..units import TICK
from ..window import Window, asks_for_fullscreen
from ..wipes import Wipe
from .notices import Notices
from .screen import Screen
from .tool import Tool


class App:
    """A whole program: it hands input, ticks and the canvas to the current screen.

    A subclass adds its screens to `machine` and starts it. `play` then opens the window and plays.
    A test calls `handle`, `tick` and `draw` itself, and needs no window.
    """

    def __init__(self, window: Window, buttons: Buttons, font: Font, speaker: Speaker) -> None:
        self.window = window
        self.font = font
        self.speaker = speaker
        self.notices = Notices()
        self.devices = Devices(buttons, self.notices.add)
        self.wipe = Wipe()
        self.tools: list[Tool] = []
        self.is_running = True
        self.ticks = 0
        self.machine: StateMachine[Any] = StateMachine(self, name="screens")
        self.machine.listen(self._forget_presses)

    @property
    def screen(self) -> Screen[Any]:
        return cast("Screen[Any]", self.machine.current)

    @property
    def canvas(self) -> pygame.Surface:
        return self.window.canvas

    def play(self) -> None:
        """Open the window, and return when the player quits."""
        self.window.open()
        watch_for_gamepads()
        try:
            Loop(self).run()
        finally:
            self.window.close()

    def quit(self) -> None:
        self.is_running = False

    def toggle_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.is_fullscreen)

    # What the main loop calls

    def speed(self) -> float:
        return self.screen.speed()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif asks_for_fullscreen(event):
            self.toggle_fullscreen()
        else:
            for each in self.devices.gamepads.standardise(event):
                self._pass_on(each)

    def tick(self) -> None:
        self.ticks += 1
        if direction := self.devices.repeat():
            self.screen.repeat(direction)
        for tool in self.tools:
            tool.tick()
        self.machine.update(TICK)
        self.wipe.tick()
        self.notices.tick()
        self.speaker.warm_up()

    def draw(self, blend: float = 1) -> None:
        self.screen.draw(self.canvas, blend)
        for tool in self.tools:
            tool.draw(self.canvas, blend)
        self.wipe.draw(self.canvas, blend)
        self.notices.draw(self.canvas, self.font)
        tool_needs_pointer = any(tool.shows_pointer() for tool in self.tools)
        self.window.show_pointer(tool_needs_pointer or self.screen.shows_pointer)

    def _pass_on(self, event: pygame.Event) -> None:
        """The tools see it first, then the screen. If none uses it, it is the player's input."""
        if any(tool.handle(event) for tool in self.tools) or self.screen.handle(event):
            return
        if command := self.devices.handle_standard(event):
            self.screen.command(command)

    def _forget_presses(self, change: Change) -> None:
        self.devices.forget_presses()
