"""F1: the inspector and its time keys, joined to a world in play."""

from collections.abc import Callable, Iterable
from typing import Any

import pygame

from ..fsm import StateMachine
from .buttons import Controls
from .inspector import Inspector, Outline, Subject, TimeControl
from .menus import Tool
from .outlines import TerrainOutlines
from .playback import Playback
from .scene import Scene
from .simulation import RewindError


class Debugger(Tool):
    """The inspector as a tool of an app. It can freeze, slow or rewind what `advance` plays."""

    def __init__(
        self,
        screens: StateMachine[Any],
        on_screen: Callable[[], Scene[Any] | None],
        notify: Callable[[str], object] = print,
    ) -> None:
        """`on_screen` gives the scene that shows, if any. `notify` says why a rewind is refused."""
        self._notify = notify
        self._on_screen = on_screen
        self._terrain_outlines: TerrainOutlines | None = None
        self.time = TimeControl(can_rewind=True)
        self.inspector = Inspector(
            self._subjects,
            screens,
            time_control=self.time,
            clock=self._clock,
            outlines=self._outlines,
        )

    def advance(
        self, playback: Playback[Any], read_controls: Callable[[], Controls | None]
    ) -> None:
        """Use in place of `playback.tick`."""
        playback.timeline.expects_rewind = self.inspector.is_open
        due = self.time.ticks_due()
        if due < 0:
            self._rewind(playback, -due)
        elif due == 0:
            playback.scene.hold()
        else:
            if self.time.machine.is_in("frozen"):
                playback.scene.effects.freeze = 0  # a single step is always a tick of the world
            playback.tick(read_controls)

    def _rewind(self, playback: Playback[Any], ticks: int) -> None:
        try:
            overshot = playback.timeline.back_to_keyframe(ticks)
        except RewindError as error:
            self._notify(str(error))
            playback.scene.hold()
            return
        self.inspector.refresh()  # it forgets the changes that are about to be made again
        for controls in overshot:
            playback.timeline.step(controls)
        playback.scene.cut()

    # What the app calls

    def handle(self, event: pygame.Event) -> bool:
        return self.inspector.handle(event)

    def tick(self) -> None:
        self.inspector.refresh()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        if self.inspector.is_open:
            scene = self._on_screen()
            self.inspector.draw(canvas, scene.camera.position(blend) if scene else (0, 0))

    def shows_pointer(self) -> bool:
        return self.inspector.is_open

    # What the inspector asks

    def _subjects(self) -> list[Subject]:
        scene = self._on_screen()
        if scene is None:
            return []
        # Sleepers are left out: they are off screen, and a large level has hundreds of them.
        player_first = dict.fromkeys([scene.world.player, *scene.world.roster.awake])
        return [
            Subject(*entity.machines, box=entity.box, attack_box=entity.attack_box())
            for entity in player_first
        ]

    def _clock(self) -> int:
        scene = self._on_screen()
        return scene.world.ticks if scene else 0

    def _outlines(self, view: pygame.Rect) -> Iterable[Outline]:
        scene = self._on_screen()
        if scene is None:
            return ()
        terrain = scene.world.terrain
        if self._terrain_outlines is None or self._terrain_outlines.terrain is not terrain:
            self._terrain_outlines = TerrainOutlines(terrain)
        return self._terrain_outlines.within(view)
