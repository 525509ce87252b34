"""One machine's recent changes."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from ...fsm import Change, StateMachine
from ...fsm.graph import Edge, edges

LENGTH = 500  # far more than is shown, so that rewinding uncovers older ones


class Entry(NamedTuple):
    change: Change
    edges: list[Edge]  # the declared ones that it took
    ticks: list[int]  # more than one if it was repeated


class Journal:
    """It listens until it is closed. `clock` gives the tick, which a rewind turns back."""

    def __init__(self, machine: StateMachine[Any], clock: Callable[[], int]) -> None:
        self.machine = machine
        self.entries: deque[Entry] = deque(maxlen=LENGTH)
        self._clock = clock
        machine.listen(self._note, refusals=True)

    def close(self) -> None:
        self.machine.unlisten(self._note)

    def forget_future(self) -> None:
        now = self._clock()
        while self.entries and self.entries[-1].ticks[-1] > now:
            self.entries[-1].ticks.pop()
            if not self.entries[-1].ticks:
                self.entries.pop()

    def arrival(self) -> Entry | None:
        """The change that led to the current state, if it was seen."""
        last = next((entry for entry in reversed(self.entries) if entry.change.accepted), None)
        return last if last and last.change.target is self.machine.current else None

    def _note(self, change: Change) -> None:
        if not self.entries or self.entries[-1].change != change:
            taken = [edge for edge in edges(self.machine) if edge.explains(change)]
            self.entries.append(Entry(change, taken, []))
        self.entries[-1].ticks.append(self._clock())
