"""Finds states that no declared change leads to."""

from typing import Any

from .graph import children, edges, has_deep_history, interrupts, lineage
from .machine import Key, StateMachine


def unreachable(machine: StateMachine[Any], first: Key, *other_firsts: Key) -> list[str]:
    """The states that rules, `to` and `next_states` never lead to, if every guard can pass."""
    declared = [edge for edge in edges(machine) if edge.leads_to_state]
    paths = {state.name: lineage(machine, state.name) for state in machine.states}
    inside = {name: children(machine, name) for name in paths}
    targets = {machine[key].name for key in (first, *other_firsts)}  # what a change may name
    reached: set[str] = set()  # what may be active: the targets and their parents

    found = 0
    while found < len(targets) + len(reached):  # until a pass finds nothing new
        found = len(targets) + len(reached)
        for name in list(targets):
            reached.update(paths[name])
            targets.update(inside[name][:1])  # entering a parent enters its first child
            if machine.has_history(name) and not has_deep_history(machine, name):
                # Shallow history enters a child that was visited, and then that child's first
                # child, which may be new. Deep history only repeats a visit.
                remembered = reached.intersection(inside[name])
                targets.update(child for child in remembered if not interrupts(machine, child))
            if inside[name]:
                continue  # changes are made only from innermost states
            for edge in declared:
                if not edge.is_open(paths[name]):
                    continue
                targets.add(edge.target)
                if edge.rule is None:  # listing a parent lets `go` name anything inside it
                    targets.update(other for other in paths if edge.target in paths[other])
    return [name for name in paths if name not in reached]
