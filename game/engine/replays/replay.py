"""A replay as data, and playing one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, repeat
from pathlib import Path
from typing import Protocol, TypeVar

from ..buttons import Controls
from ..units import TICKS_PER_SECOND

MAX_HOURS = 24
MAX_TICKS = MAX_HOURS * 60 * 60 * TICKS_PER_SECOND

Hold = tuple[int, Controls]  # how many ticks, and what is held during them
Holds = tuple[Hold, ...]


@dataclass(frozen=True)
class Replay:
    """How a run was set up, and what was held during each of its ticks."""

    level: Path  # the map's file
    holds: Holds = ()
    seed: int = 0
    start: str | None = None  # a checkpoint's name
    no_damage: bool = False
    hash: str | None = None  # of the simulation as it ended when it was recorded
    start_place: str = field(default="", compare=False, repr=False)  # FILE:LINE, for an error

    def inputs(self) -> Iterator[Controls]:
        for ticks, controls in self.holds:
            yield from repeat(controls, ticks)


class Playable(Protocol):
    """What a replay needs of a simulation."""

    @property
    def outcome(self) -> str:
        """`playing`, `won` or `lost`."""

    def step(self, controls: Controls, /) -> object: ...

    def hash(self) -> str: ...


AnyPlayable = TypeVar("AnyPlayable", bound=Playable)


def ticks_in(holds: Holds) -> int:
    return sum(ticks for ticks, _ in holds)


def holds_of(inputs: Iterable[Controls]) -> Holds:
    return tuple((len(list(run)), controls) for controls, run in groupby(inputs))


def steps(replay: Replay, simulation: Playable) -> Iterator[None]:
    """Step the simulation through the replay, pausing after each tick."""
    for controls in replay.inputs():
        if simulation.outcome != "playing":
            return
        simulation.step(controls)
        yield


def play_out(replay: Replay, simulation: AnyPlayable) -> AnyPlayable:
    """The simulation as the replay leaves it."""
    for _ in steps(replay, simulation):
        pass
    return simulation


def ending_differs(replay: Replay, simulation: Playable) -> bool:
    """Whether a replay that has been played out ended otherwise than when it was recorded."""
    return replay.hash not in (None, simulation.hash())
