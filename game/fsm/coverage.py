"""Records which declared changes were taken.

with Coverage() as coverage:
    play_the_game()
assert not coverage.missing(Hero().machine)
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from functools import wraps
from typing import Any, Self

from game.fsm.graph import Edge, edges, lineage
from game.fsm.machine import Change, StateMachine


class Coverage:
    """Machines of the same shape share one record, so a level's ten walkers count as one."""

    def __init__(self) -> None:
        self._taken: defaultdict[Hashable, set[int]] = defaultdict(set)
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        """Watch every machine that starts inside the block, wherever it is made."""
        # The core keeps no list of machines, so wrap the two calls that can start one.
        for name in ("start", "restore"):
            method = getattr(StateMachine, name)
            setattr(StateMachine, name, self._watching(method))
            self._undo.callback(setattr, StateMachine, name, method)
        return self

    def __exit__(self, *exception: object) -> None:
        self._undo.close()

    def watch(self, machine: StateMachine[Any]) -> None:
        """Watch one machine, such as a copy or one that has already started."""
        machine.listen(_Recorder(self._taken))

    def missing(self, machine: StateMachine[Any]) -> list[Edge]:
        """The declared changes that no watched machine of this one's shape has taken."""
        declared = edges(machine)
        taken = self._taken[_shape(machine, declared)]
        return [edge for index, edge in enumerate(declared) if index not in taken]

    def _watching(self, method: Callable[..., object]) -> Callable[..., object]:
        @wraps(method)
        def watching(machine: StateMachine[Any], *arguments: object, **named: object) -> object:
            if machine.current is None:
                self.watch(machine)
            return method(machine, *arguments, **named)

        return watching


class _Recorder:
    """One machine's listener. The machine holds it, so nothing here keeps a machine alive."""

    def __init__(self, records: defaultdict[Hashable, set[int]]) -> None:
        self._records = records
        self._edges: list[Edge] = []
        self._taken: set[int] | None = None

    def __call__(self, change: Change) -> None:
        if self._taken is None:  # not before, as most machines never change
            self._edges = edges(change.machine)
            self._taken = self._records[_shape(change.machine, self._edges)]
        for index, edge in enumerate(self._edges):
            if index not in self._taken and edge.explains(change):
                self._taken.add(index)


def _shape(machine: StateMachine[Any], declared: list[Edge]) -> Hashable:
    """What machines built by the same code have in common. Names and waiting times may differ."""
    states = tuple(tuple(lineage(machine, state.name)) for state in machine.states)
    changes = tuple(
        (source, target, rule and (rule._replace(after=None).label, rule.after is None))
        for source, target, rule in declared
    )
    return states, changes
