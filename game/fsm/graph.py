"""A machine read as a graph of names, for the diagrams, the check, coverage and the inspector.

The machine may come from any copy of machine.py, so nothing here relies on a class's identity.
A feature that an older copy lacks, such as interruptions, counts as unused.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from .machine import BACK, Change, Key, Rule, StateMachine

# What an edge has for a target, when that is not a state's name.
BACK_TARGET = "<BACK>"
STAY_TARGET = "<STAY>"


class Edge(NamedTuple):
    """One declared change: a rule from one of its sources, or an entry in `to` or `next_states`."""

    source: str | None  # None is ANY
    target: str
    rule: Rule | None

    @property
    def label(self) -> str:
        return "go" if self.rule is None else self.rule.label

    @property
    def leads_to_state(self) -> bool:
        return self.target not in (BACK_TARGET, STAY_TARGET)

    def __str__(self) -> str:
        source = "ANY" if self.source is None else self.source
        target = self.target if self.leads_to_state else self.target.strip("<>")
        return f"{source} -> {target} ({self.label})"

    def is_open(self, path: list[str]) -> bool:
        """Whether it could be taken while the states in `path` are active, guards aside."""
        if self.source is not None and self.source not in path:
            return False
        return self.target not in path or self.rule is None or self.rule.reenter

    def explains(self, change: Change) -> bool:
        """Whether `change` took this edge. Ask from inside a listener."""
        machine = change.machine
        before = lineage(machine, change.source.name)
        if not (change.accepted and self.rule is change.rule and self.is_open(before)):
            return False
        if self.rule is None and (change.cause == "go back") != (self.target == BACK_TARGET):
            return False
        if not self.leads_to_state:
            return True
        if not machine.is_in(self.target):
            return False
        # A target that was active before counts only if this change entered it again.
        return self.target not in before or machine.time_in(self.target) == 0


def edges(machine: StateMachine[Any]) -> list[Edge]:
    """The rules in order of priority, then the changes that states list for `go`."""
    found: list[Edge] = []
    for rule in machine.rules:
        sources: list[str | None] = [machine[key].name for key in rule.sources] or [None]
        target = _marker_name(rule.target) or machine[rule.target].name
        found += [Edge(name, target, rule) for name in dict.fromkeys(sources)]
    for state in machine.states:
        targets = [
            _marker_name(each) or each.name for each in machine.allowed_from(state.name) or ()
        ]
        found += [Edge(state.name, name, None) for name in dict.fromkeys(targets)]
    return found


def children(machine: StateMachine[Any], parent: str | None) -> list[str]:
    """The states directly inside `parent`, or the outermost ones. The first is the default."""
    names = [state.name for state in machine.states]
    return [name for name in names if getattr(machine.parent_of(name), "name", None) == parent]


def lineage(machine: StateMachine[Any], name: str) -> list[str]:
    """A state's parents and itself, outside in."""
    names = [name]
    while (parent := machine.parent_of(names[0])) is not None and parent.name not in names:
        names.insert(0, parent.name)
    return names


def has_deep_history(machine: StateMachine[Any], name: str) -> bool:
    return machine.has_history(name) == "deep"


def interrupts(machine: StateMachine[Any], name: str) -> bool:
    return hasattr(machine, "interrupts") and machine.interrupts(name)


def listen_to_stays(machine: StateMachine[Any], callback: Callable[[Change], object]) -> None:
    """Call back after each STAY rule, which listeners never hear of. `unlisten` ends it."""
    if hasattr(machine, "_stay_listeners"):
        machine._stay_listeners = [*machine._stay_listeners, callback]


def is_machine_class(kind: type) -> bool:
    """Whether it is the StateMachine of this or any other copy of machine.py, or a subclass."""
    return all(hasattr(kind, name) for name in ("rules", "states", "allowed_from", "restore"))


def _marker_name(key: Key) -> str | None:
    """BACK_TARGET or STAY_TARGET for the BACK or STAY of any copy of the core, or else None."""
    is_marker = type(key).__name__ == type(BACK).__name__
    return f"<{key!r}>" if is_marker else None
