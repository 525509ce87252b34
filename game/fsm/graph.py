"""A machine read as a graph of names, for the diagrams, the check, coverage and the inspector."""

from typing import Any, NamedTuple

from game.fsm.machine import Change, Rule, StateMachine


class Edge(NamedTuple):
    """One declared change: a rule from one of its sources, or an entry in `to` or `next_states`."""

    source: str | None  # None is ANY
    target: str
    rule: Rule | None

    @property
    def label(self) -> str:
        return "go" if self.rule is None else self.rule.label

    def __str__(self) -> str:
        return f"{'ANY' if self.source is None else self.source} -> {self.target} ({self.label})"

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
        if not machine.is_in(self.target):
            return False
        # A listed parent that merely stayed active was not entered.
        return self.target not in before or machine.time_in(self.target) == 0


def edges(machine: StateMachine[Any]) -> list[Edge]:
    """The rules in order of priority, then the changes that states list for `go`."""
    found: list[Edge] = []
    for rule in machine.rules:
        sources: list[str | None] = [machine[key].name for key in rule.sources] or [None]
        found += [Edge(name, machine[rule.target].name, rule) for name in dict.fromkeys(sources)]
    for state in machine.states:
        targets = [target.name for target in machine.allowed_from(state.name) or ()]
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
