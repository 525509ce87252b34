"""One machine's recent changes."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ...fsm import Change
from ...fsm.graph import STAY_TARGET, Edge, edges, listen_to_stays
from .subject import Machine

LENGTH = 500  # entries: far more than is shown, so that rewinding uncovers older ones
FRESH_TIME = 0.3  # seconds for which a change flashes


class Moment(NamedTuple):
    """When something happened."""

    tick: int
    time_in_state: float  # not 0 after BACK or STAY, which leave the timer running


class Entry(NamedTuple):
    """A line of the journal."""

    change: Change
    edges: list[Edge]  # the declared ones that it took
    moments: list[Moment]  # more than one if it was repeated

    @property
    def is_stay(self) -> bool:
        return any(edge.target == STAY_TARGET for edge in self.edges)


class Journal:
    """A record of a machine's changes, until it is closed. A rewind turns `clock` back."""

    def __init__(self, machine: Machine, clock: Callable[[], int]) -> None:
        self.machine = machine
        self.entries: deque[Entry] = deque(maxlen=LENGTH)
        self._clock = clock
        machine.listen(self._note, refusals=True)
        listen_to_stays(machine, self._note)

    def close(self) -> None:
        self.machine.unlisten(self._note)

    def forget_future(self) -> None:
        """Drop whatever happened after the clock's present tick."""
        now = self._clock()
        while self.entries and self.entries[-1].moments[-1].tick > now:
            self.entries[-1].moments.pop()
            if not self.entries[-1].moments:
                self.entries.pop()

    def fresh_entry(self) -> Entry | None:
        """The last accepted change, if it was only just now and the machine is still there."""
        last = next((entry for entry in reversed(self.entries) if entry.change.accepted), None)
        if last is None or last.change.target is not self.machine.current:
            return None
        age = self.machine.time_in_state - last.moments[-1].time_in_state
        return last if 0 <= age < FRESH_TIME else None

    def _note(self, change: Change) -> None:
        if not self.entries or self.entries[-1].change != change:
            taken = [edge for edge in edges(self.machine) if edge.explains(change)]
            self.entries.append(Entry(change, taken, []))
        self.entries[-1].moments.append(Moment(self._clock(), self.machine.time_in_state))
