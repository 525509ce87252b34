"""One attempt at a level: its world, its picture and its inputs so far."""

from collections.abc import Callable
from typing import Generic

from .buttons import Controls
from .input import Devices
from .scene import Scene, World
from .simulation import Timeline


class Playback(Generic[World]):
    """A scene's world in play, which it steps. `timeline.inputs` is the recording."""

    def __init__(self, scene: Scene[World]) -> None:
        self.scene = scene
        self.world = scene.world
        self.timeline = Timeline(self.world)

    def tick(self, read_controls: Callable[[], Controls | None]) -> None:
        """Step the world with the controls that `read_controls` gives.

        If it gives None, or the level is over, only the animations go on. During hit-stop it is
        not called, so presses wait for the next tick and a replay is the same without hit-stop.
        """
        if self.scene.effects.freeze:
            self.scene.effects.freeze -= 1
            self.scene.hold()
        elif self.world.outcome == "playing" and (controls := read_controls()):
            self.timeline.step(controls)
            self.scene.follow()
        else:
            self.scene.linger()

    def controls_from(self, devices: Devices) -> Callable[[], Controls]:
        """For `tick`: the player's own input."""
        return lambda: devices.controls(self.world.player.controls)
