"""The whole game: the owner of the UI machine, and the parts that its screens share."""

from pathlib import Path
from typing import Any, cast

import pygame

from game.engine.debugger import Debugger
from game.engine.menus import App
from game.engine.scene import Style
from game.engine.sound import Speaker
from game.engine.window import Window
from game.fsm import Change
from game.paths import assets_folder
from game.screens.campaign import Campaign
from game.screens.graph import build_graph, is_new_scene
from game.screens.menu import Menu
from game.screens.read_ahead import read_outlines
from game.screens.screen import Screen
from game.screens.session import Session
from game.shell.saves import Saves
from game.shell.settings import VOLUMES
from game.view.canvas import SIZE
from game.view.text import FONT
from game.world.controls import BUTTONS


class Game(App):
    """Kettlehop at its title screen. It opens no window until it is told to."""

    def __init__(self, saves: Saves, *, mute: bool = True) -> None:
        window = Window("Kettlehop", SIZE, icon=assets_folder() / "ui" / "icon.png")
        window.size = saves.settings.window_size
        super().__init__(window, BUTTONS, FONT, Speaker(assets_folder(), mute=mute))
        self.saves = saves
        self.notices.waiting = saves.notices
        self.session = Session(self)
        self.campaign = Campaign(self.session, saves)
        self.debugger = Debugger(self.machine, lambda: self.base_screen.scene(), self.notices.add)
        self.tools.append(self.debugger)
        self._reading = read_outlines()

        self._apply_settings()
        build_graph(self)
        self.machine.start("title")
        self.machine.listen(self._wipe_to_new_scene)

    @property
    def base_screen(self) -> Screen:
        """The screen under any menus that have interrupted it."""
        return cast(Screen, (*self.machine.suspended, self.machine.current)[0])

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.session.open_file(Path(event.file))
        else:
            super().handle(event)

    def draw(self, blend: float = 1) -> None:
        super().draw(blend)
        if isinstance(self.screen, Menu) and self.screen.ticks > 1:  # it has time to spare
            next(self._reading, None)

    def quit(self) -> None:
        self.saves.flush()
        super().quit()

    def style(self) -> Style:
        settings = self.saves.settings
        return Style(self.devices.labels(), settings.shake, settings.flashing)

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.saves.settings.fullscreen)

    def change_settings(self, **changes: Any) -> None:
        self.saves.change(**changes)
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.saves.settings
        loudest = VOLUMES[-1]
        self.speaker.set_volumes(settings.music_volume / loudest, settings.effect_volume / loudest)
        self.window.set_fullscreen(settings.fullscreen)
        self.devices.keys = settings.keys
        self.devices.pad_buttons = settings.buttons

    def _wipe_to_new_scene(self, change: Change) -> None:
        if is_new_scene(change):
            self.wipe.begin(self.canvas)
