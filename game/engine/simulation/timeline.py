"""A run that can go backwards: every input so far, and a snapshot of each recent second."""

from collections import deque

from ..buttons import Controls
from ..units import TICKS_PER_SECOND
from .simulation import Simulation
from .snapshot import Snapshots

KEYFRAME_TICKS = TICKS_PER_SECOND
KEYFRAMES = 75


class Timeline:
    """Step a world through this, and it can be rewound and recorded."""

    def __init__(self, world: Simulation) -> None:
        self.world = world
        self.inputs: list[Controls] = []  # always those that lead to the world as it is
        self._snapshots = Snapshots(world)
        self._keyframes = deque([(0, self._snapshots.take())], maxlen=KEYFRAMES)

    def step(self, controls: Controls) -> None:
        self.inputs.append(controls)  # first, so that a tick that crashes is in the replay
        self.world.step(controls)
        if len(self.inputs) % KEYFRAME_TICKS == 0:
            self._keyframes.append((len(self.inputs), self._snapshots.take()))

    def rewind(self, ticks: int) -> None:
        """Go back, as far as it can. Raises `RewindError` for data that it cannot restore."""
        for controls in self.back_to_keyframe(ticks):
            self.step(controls)

    def back_to_keyframe(self, ticks: int) -> list[Controls]:
        """The first half of `rewind`. Returns the inputs that it overshot."""
        goal = max(len(self.inputs) - ticks, self._keyframes[0][0])
        tick, snapshot = next(each for each in reversed(self._keyframes) if each[0] <= goal)
        self._snapshots.restore(snapshot)
        while self._keyframes[-1][0] > tick:
            self._keyframes.pop()
        overshot = self.inputs[tick:goal]
        del self.inputs[tick:]
        return overshot
