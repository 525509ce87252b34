"""An entity's data as plain lists, to hash or to compare."""

import json
from enum import Enum
from typing import Any

from ...fsm import StateMachine
from ..buttons import Controls
from ..units import TICKS_PER_SECOND
from .natures import STATE_LINKS, Nature, attributes_of, nature_of, opaque_names

HASH_LENGTH = 16
# Attributes that are never hashed: the level fixes them, or they lead back to the world.
NOT_FACTS = frozenset(["name", "home", "settings", "tuning", "world", "space"])
NOTHING_MORE: frozenset[str] = frozenset()


def digest(facts: object) -> str:
    import hashlib  # only now: it loads OpenSSL, which ordinary play has no use for

    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:HASH_LENGTH]


def facts_of(thing: object, skip: frozenset[str] = NOTHING_MORE) -> list[object]:
    """All that an entity or a world holds, besides attributes named in `skip` at any depth.

    Whatever is zero, false or empty is left out, as is a machine that has never changed state.
    So adding a counter or a machine changes no hash until a run uses it.
    """
    if attributes_of(thing).keys() - skip <= NOT_FACTS:  # a quick answer for plain entities
        return []
    return _Reader(thing, skip).attributes(thing)


class _Reader:
    """One walk through an object's data, which visits each thing once."""

    def __init__(self, root: object, skip: frozenset[str]) -> None:
        self._skip = NOT_FACTS | skip
        self._seen = {id(root)}

    def attributes(self, thing: object) -> list[object]:
        attributes = attributes_of(thing)
        names = sorted(attributes.keys() - self._skip - opaque_names(type(thing)))
        return [[name, fact] for name in names if (fact := self._fact(attributes[name]))]

    def _fact(self, value: Any) -> object:
        nature = nature_of(type(value))
        if nature is Nature.CONSTANT:
            return _constant(value)
        if nature is Nature.LINK:
            return None if id(value) in self._seen else getattr(value, "name", None)
        if nature is not Nature.FROZEN:
            if id(value) in self._seen:
                return None
            self._seen.add(id(value))
        if nature is Nature.MACHINE:
            return self._machine(value)
        if nature is Nature.RANDOM:
            return digest(value.getstate())
        if nature in (Nature.OBJECT, Nature.SLOTTED):
            return self.attributes(value)
        return None if nature is Nature.UNKNOWN else self._members(value)

    def _members(self, container: Any) -> list[object]:
        members = container.items() if isinstance(container, dict) else container
        facts = [self._fact(member) for member in members]
        return sorted(facts, key=json.dumps) if isinstance(container, set | frozenset) else facts

    def _machine(self, machine: StateMachine[Any]) -> list[object]:
        facts: list[object] = []
        if machine.previous is not None:
            ticks = round(machine.time_in_state * TICKS_PER_SECOND)
            facts += [[state.name for state in (*machine.suspended, *machine.path)], ticks]
        return facts + self.states(machine)

    def states(self, machine: StateMachine[Any]) -> list[object]:
        with_data = (each for each in machine.states if len(vars(each)) > len(STATE_LINKS))
        found = ([state.name, self.attributes(state)] for state in with_data)
        return [fact for fact in found if fact[1]]


def state_facts(machine: StateMachine[Any], skip: frozenset[str] = NOTHING_MORE) -> list[object]:
    """Only the data that a machine's states hold."""
    return _Reader(machine.owner, skip).states(machine)


def _constant(value: object) -> object:
    if isinstance(value, Controls):
        return list(value.actions)
    if isinstance(value, int | float):
        return value + 0.0  # so that 1 and 1.0 are alike
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, str | bytes | range | complex):
        return value and str(value)
    return getattr(value, "__name__", None)  # of a function or a class
