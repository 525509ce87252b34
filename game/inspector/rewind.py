"""A run that can go backwards: every input so far, and a snapshot of each recent second."""

from collections import deque

from game.world.controls import Controls
from game.world.snapshot import Snapshots
from game.world.units import TICKS_PER_SECOND
from game.world.world import World

KEYFRAME_TICKS = TICKS_PER_SECOND
KEYFRAMES = 75


class Timeline:
    def __init__(self, world: World) -> None:
        self.world = world
        self.inputs: list[Controls] = []  # always those that lead to the world as it is
        self._snapshots = Snapshots(world)
        self._keyframes = deque([(0, self._snapshots.take())], maxlen=KEYFRAMES)

    def step(self, controls: Controls) -> None:
        self.inputs.append(controls)  # first, so that a tick that crashes is in the replay
        self.world.step(controls)
        if len(self.inputs) % KEYFRAME_TICKS == 0:
            self._keyframes.append((len(self.inputs), self._snapshots.take()))

    def back_to_keyframe(self, ticks: int) -> list[Controls]:
        """Go back at least `ticks`, or as far as it can. Returns the inputs that it overshot."""
        goal = max(len(self.inputs) - ticks, self._keyframes[0][0])
        while self._keyframes[-1][0] > goal:
            self._keyframes.pop()
        tick, snapshot = self._keyframes[-1]
        self._snapshots.restore(snapshot)
        overshot = self.inputs[tick:goal]
        del self.inputs[tick:]
        return overshot
