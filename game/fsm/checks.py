"""Finds states that no declared change leads to."""

from typing import Any

from .graph import children, edges, has_deep_history, interrupts, lineage
from .machine import Key, StateMachine


def unreachable(machine: StateMachine[Any], first: Key, *other_firsts: Key) -> list[str]:
    """The states that rules, `to` and `next_states` never lead to, if every guard can pass."""
    declared = [edge for edge in edges(machine) if edge.leads_to_state]
    paths = {state.name: lineage(machine, state.name) for state in machine.states}
    inside = {name: children(machine, name) for name in paths}
    targets = {machine[key].name for key in (first, *other_firsts)}  # entered by name
    reached: set[str] = set()

    size = 0
    while size < len(targets) + len(reached):  # until a pass finds nothing new
        size = len(targets) + len(reached)
        for name in list(targets):
            reached.update(paths[name])
            targets.update(inside[name][:1])
            if machine.has_history(name) and not has_deep_history(machine, name):
                # Deep history only repeats a visit, but shallow may lead to a new first child.
                remembered = reached.intersection(inside[name])
                targets.update(child for child in remembered if not interrupts(machine, child))
            if inside[name]:
                continue
            for edge in declared:
                if not edge.is_open(paths[name]):
                    continue
                targets.add(edge.target)
                if edge.rule is None:  # listing a parent lets `go` name anything inside it
                    targets.update(other for other in paths if edge.target in paths[other])
    return [name for name in paths if name not in reached]
