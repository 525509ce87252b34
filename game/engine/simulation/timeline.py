"""A run that can go backwards: every input so far, and snapshots to play them again from."""

from collections import deque
from typing import NamedTuple

from ..buttons import Controls
from ..units import TICKS_PER_SECOND
from .simulation import Simulation
from .snapshot import Snapshot, Snapshots

HISTORY_TICKS = 75 * TICKS_PER_SECOND  # how far back it can go
# Most runs are never rewound, so their keyframes are far apart, which costs play the least.
KEYFRAME_TICKS = 10 * TICKS_PER_SECOND
CLOSE_KEYFRAME_TICKS = TICKS_PER_SECOND


class _Keyframe(NamedTuple):
    tick: int
    snapshot: Snapshot


class Timeline:
    """Step a world through this, and it can be rewound and recorded."""

    def __init__(self, world: Simulation) -> None:
        self.world = world
        self.inputs: list[Controls] = []  # always those that lead to the world as it is
        self.expects_rewind = False  # set it for close keyframes, and so for quick rewinds
        self._snapshots = Snapshots(world)
        self._keyframes = deque([_Keyframe(0, self._snapshots.take())])

    def step(self, controls: Controls) -> None:
        self.inputs.append(controls)  # first, so that a tick that crashes is in the replay
        self.world.step(controls)
        tick = len(self.inputs)
        spacing = CLOSE_KEYFRAME_TICKS if self.expects_rewind else KEYFRAME_TICKS
        if tick % spacing == 0:
            self._keyframes.append(_Keyframe(tick, self._snapshots.take()))
            while self._keyframes[1].tick <= tick - HISTORY_TICKS:
                self._keyframes.popleft()

    def rewind(self, ticks: int) -> None:
        """Go back, as far as it can. Raises `RewindError` for data that it cannot restore."""
        for controls in self.back_to_keyframe(ticks):
            self.step(controls)

    def back_to_keyframe(self, ticks: int) -> list[Controls]:
        """The first half of `rewind`. Returns the inputs that it overshot."""
        goal = max(len(self.inputs) - ticks, self._keyframes[0].tick)
        keyframe = next(each for each in reversed(self._keyframes) if each.tick <= goal)
        self._snapshots.restore(keyframe.snapshot)
        while self._keyframes[-1] is not keyframe:
            self._keyframes.pop()
        overshot = self.inputs[keyframe.tick : goal]
        del self.inputs[keyframe.tick :]
        return overshot
