"""The whole game: the owner of the UI machine, and what its screens share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

import pygame
from pygame import Surface

from game.engine.buttons import Controls
from game.engine.units import TICK
from game.fsm import Change, StateMachine
from game.inspector import Inspector
from game.inspector.time_control import TimeControl
from game.paths import campaign_levels, find_level
from game.replay import Replay
from game.screens.campaign import level_after, level_to_continue
from game.screens.graph import build_graph, is_new_scene
from game.screens.overlays import Notices, Wipe
from game.screens.reloader import Reloader
from game.screens.run import Run, Tally
from game.screens.screen import Screen
from game.screens.title import draw_garden
from game.shell.devices import Devices
from game.shell.saves import VOLUMES, Saves
from game.shell.window import set_fullscreen
from game.tiled import LoadedLevel, load_level
from game.view.canvas import new_canvas
from game.view.scene import Style
from game.view.sound import Speaker

DIMMING = (95, 95, 135)
SCREENS_WITH_A_WORLD = ("playing", "watching", "paused", "level_complete", "game_over")


class Game:
    run: Run  # from the first level on

    def __init__(self, canvas: Surface, saves: Saves, speaker: Speaker) -> None:
        self.canvas, self.saves, self.speaker = canvas, saves, speaker
        self.devices = Devices(saves)
        self.notices = Notices(saves.notices)
        self.is_running = True
        self.ticks = 0
        self._wipe = Wipe()
        self._dimmed: Surface | None = None
        self._reloader: Reloader | None = None

        self.machine = StateMachine(self, name="screens")
        self.inspector = Inspector(self.machine)
        self.time = TimeControl()
        build_graph(self)
        self._apply_settings()
        self.machine.start("title")
        self.machine.listen(self._change_scene)

    @property
    def screen(self) -> Screen:
        return cast(Screen, self.machine.current)

    # What the main loop calls

    def speed(self) -> float:
        return self.screen.speed()

    def handle(self, event: pygame.Event) -> None:
        key = getattr(event, "scancode", 0) if event.type == pygame.KEYDOWN else 0
        if event.type == pygame.QUIT:
            self.quit()
        elif key == pygame.KSCAN_F1:
            self.inspector.toggle()
            self.time.close()
        elif key == pygame.KSCAN_F11:
            self.change_settings(fullscreen=not self.saves.settings.fullscreen)
        elif not self.screen.handle(event) and not self.inspector.handle(event):
            if self.inspector.is_open:
                self.time.handle(event)
            if command := self.devices.handle(event):
                self.screen.command(command)

    def tick(self) -> None:
        self.ticks += 1
        if direction := self.devices.repeat():
            self.screen.repeat(direction)
        if self._reloader:
            self._reloader.tick()
        self._aim_inspector()
        self.machine.update(TICK)
        self._wipe.tick()
        self.notices.tick()
        self.speaker.warm_up()

    def draw(self, blend: float = 1) -> None:
        self.screen.draw(self.canvas, blend)
        if self.inspector.is_open:
            self._aim_inspector()
            camera = self.run.scene.camera.position(blend) if self._shows_world() else (0, 0)
            self.inspector.draw(self.canvas, *camera, self.time.status())
        self._wipe.draw(self.canvas, blend)
        self.notices.draw(self.canvas)

    def quit(self) -> None:
        self.saves.flush()
        self.is_running = False

    # Guards

    def has_won(self) -> bool:
        return self.run.world.outcome == "won"

    def has_lost(self) -> bool:
        return self.run.world.outcome == "lost"

    def is_dimmed(self) -> bool:
        return self._dimmed is not None

    # Starting levels

    def start_campaign(self) -> None:
        level = level_to_continue(self.saves.records)
        self.start_level(level, event="story" if level == campaign_levels()[0] else "play")

    def start_level(self, level: str, earlier: Tally | None = None, event: str = "play") -> None:
        path = find_level(level)
        self.start(load_level(path), Replay(path), earlier, event)

    def start_following_level(self) -> None:
        if level := level_after(self.run.campaign_name):
            self.start_level(level, self.run.earlier.plus(self.run.world))

    def restart_level(self) -> None:
        self.start(self.run.loaded, self.run.setup, self.run.earlier)

    def new_game(self) -> None:
        self.start(self.run.loaded, self.run.setup)

    def start(
        self, loaded: LoadedLevel, setup: Replay, earlier: Tally | None = None, event: str = "play"
    ) -> None:
        self.run = Run(loaded, replace(setup, no_damage=self.saves.settings.no_damage), earlier)
        self.time.close()
        self.machine.send(event)

    def watch_replay(self, loaded: LoadedLevel, replay: Replay) -> None:
        self.run = Run(loaded, replay)
        self.machine.send("watch")

    # Playing

    def advance_run(self, read_controls: Callable[[], Controls] | None) -> None:
        """One tick of the run, as time control has it. With no controls it can only go back."""
        run, due = self.run, self.time.ticks_due()
        if due < 0:
            overshot = run.timeline.back_to_keyframe(-due)
            self._aim_inspector()  # it forgets the changes that are about to be made again
            for controls in overshot:
                run.timeline.step(controls)
            run.scene.cut()
        elif due == 0:
            run.scene.hold()
        elif read_controls is None:
            run.scene.linger()
        else:
            if self.time.machine.is_in("frozen"):
                run.scene.freeze = 0  # a single step is always a tick of the world
            run.tick(read_controls)
        run.play_sounds(self.speaker)

    def _shows_world(self) -> bool:
        return self.screen.name in SCREENS_WITH_A_WORLD

    def _aim_inspector(self) -> None:
        self.inspector.watch(self.run.world if self._shows_world() else None)

    def watch_map(self) -> None:
        self._reloader = Reloader(self)

    def is_watching_map(self) -> bool:
        return self._reloader is not None and self._reloader.is_in_play()

    # Settings

    def change_settings(self, **changes: Any) -> None:
        self.saves.change(**changes)
        self._apply_settings()

    def has_new_assists(self) -> bool:
        """A replay holds one choice of assists for the whole run, so a change has to wait."""
        return self.saves.settings.no_damage != self.run.setup.no_damage

    def style(self) -> Style:
        return Style(self.devices.labels(), self.saves.settings.shake, self.saves.settings.flashing)

    def _apply_settings(self) -> None:
        settings, loudest = self.saves.settings, VOLUMES[-1]
        self.speaker.set_volumes(settings.music_volume / loudest, settings.effect_volume / loudest)
        set_fullscreen(settings.fullscreen)

    # The picture behind menus

    def dim(self) -> None:
        self._dimmed = new_canvas()
        self.run.scene.draw(self._dimmed, self.style(), 1, self.run.earlier.score)
        self._dimmed.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)

    def undim(self) -> None:
        self._dimmed = None

    def draw_backdrop(self, blend: float) -> None:
        if self._dimmed:
            self.canvas.blit(self._dimmed)
        else:
            draw_garden(self.canvas, self.ticks + blend)

    def _change_scene(self, change: Change) -> None:
        self.devices.forget_presses()
        if is_new_scene(change):
            self._wipe.begin(self.canvas)
