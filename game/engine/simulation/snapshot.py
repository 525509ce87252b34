"""Return a world to an earlier moment, for rewinding and searching.

A snapshot notes the content of every changeable thing that the world and its entities hold, and
restoring puts that content back into the same objects. So references and bound methods stay good.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from ...fsm import StateMachine
from .natures import (
    STATE_LINKS,
    Nature,
    attributes_of,
    members_of,
    nature_of,
    opaque_names,
    per_class,
)

if TYPE_CHECKING:
    from .entity import Entity
    from .simulation import Simulation

_position_of = attrgetter("current", "time_in_state")


class RewindError(Exception):
    """A snapshot met data that it cannot put back. The message names it."""


class _Accessor(NamedTuple):
    """For data that only functions reach: a random generator's state, or an object's slots."""

    read: Callable[[], object]
    write: Callable[[Any], object]
    saved: object


class Record:
    """The content of some entities at one moment."""

    def __init__(self, things: Iterable[object]) -> None:
        self.refusals: list[str] = []
        # Each live attribute dict and container, and a shallow copy of it.
        self._attributes: list[dict[str, Any]] = []
        self._attribute_copies: list[dict[str, Any]] = []
        self._bare_states: list[dict[str, Any]] = []  # with no data yet, so nothing to copy
        self._containers: list[Any] = []
        self._copies: list[Any] = []
        self._machines: list[StateMachine[Any]] = []
        self._accessors: list[_Accessor] = []
        self._seen: set[int] = set()
        for thing in things:
            self._note_attributes(thing, getattr(thing, "name", "the world"))
        self._seen.clear()
        self._machine_data = [
            None if it.current is None else it.snapshot() for it in self._machines
        ]
        self._positions = list(map(_position_of, self._machines))

    def is_current(self) -> bool:
        """Whether nothing has changed since. This is far quicker than making a new one."""
        return (
            self._attributes == self._attribute_copies
            and not self._has_new_state_data()
            and self._containers == self._copies
            and list(map(_position_of, self._machines)) == self._positions
            and all(read() == saved for read, _, saved in self._accessors)
        )

    def restore(self) -> None:
        for machine, data in zip(self._machines, self._machine_data, strict=True):
            if data:
                machine.restore(data)
            elif machine.path:
                machine.stop()  # first, so that whatever its exit hooks do is undone below
        for attributes, saved in zip(self._attributes, self._attribute_copies, strict=True):
            attributes.update(saved)
            if len(attributes) > len(saved):  # some were set later
                _refill(attributes, saved)
        if self._has_new_state_data():
            for attributes in self._bare_states:
                _refill(attributes, {name: attributes[name] for name in STATE_LINKS})
        for container, content in zip(self._containers, self._copies, strict=True):
            _refill(container, content)
        for _, write, value in self._accessors:
            write(value)

    def include(self, other: "Record") -> None:
        """Cover another record's things too, sharing its copies."""
        self.refusals += other.refusals
        self._attributes += other._attributes
        self._attribute_copies += other._attribute_copies
        self._bare_states += other._bare_states
        self._containers += other._containers
        self._copies += other._copies
        self._machines += other._machines
        self._machine_data += other._machine_data
        self._positions += other._positions
        self._accessors += other._accessors

    def _has_new_state_data(self) -> bool:
        return sum(map(len, self._bare_states)) > len(STATE_LINKS) * len(self._bare_states)

    def _note(self, value: Any, place: str) -> None:
        nature = nature_of(type(value))
        if nature is Nature.FROZEN:
            self._note_members(value, place)
            return
        if id(value) in self._seen:
            return
        self._seen.add(id(value))
        if nature is Nature.MACHINE:
            self._note_machine(value, place)
        elif nature is Nature.OBJECT:
            self._note_attributes(value, place)
        elif nature is Nature.SLOTTED:
            self._note_slots(value, place)
        elif nature is Nature.RANDOM:
            self._accessors.append(_Accessor(value.getstate, value.setstate, value.getstate()))
        elif nature is Nature.UNKNOWN:
            self.refusals.append(f"{place} is a {type(value).__name__}")
        else:
            self._containers.append(value)
            self._copies.append(copy(value))
            self._note_members(members_of(value), place)

    def _note_members(self, members: Iterable[object], place: str) -> None:
        for member in members:
            if _may_change(type(member)):
                self._note(member, place)

    def _note_attributes(self, thing: object, place: str) -> None:
        attributes = vars(thing)
        self._attributes.append(attributes)
        self._attribute_copies.append(attributes.copy())
        opaque = opaque_names(type(thing))
        for name, value in attributes.items():
            if name not in opaque and _may_change(type(value)):
                self._note(value, f"{place}.{name}")

    def _note_slots(self, thing: object, place: str) -> None:
        saved = attributes_of(thing)
        read = partial(attributes_of, thing)
        write = partial(_set_slots, thing)
        self._accessors.append(_Accessor(read, write, saved))
        self._note_members(saved.values(), place)

    def _note_machine(self, machine: StateMachine[Any], place: str) -> None:
        self._machines.append(machine)
        states = machine.states
        self._seen.update(map(id, states))
        for state in states:
            attributes = vars(state)
            if len(attributes) > len(STATE_LINKS):
                self._note_attributes(state, f"{place}[{state.name}]")
            else:
                self._bare_states.append(attributes)


class Sleepers(Record):
    """A record made of one for each entity, so that the next can reuse those that still hold."""

    def __init__(self, entities: Collection["Entity"], earlier: Mapping["Entity", Record]) -> None:
        super().__init__(())
        self.entities = entities
        self.records: dict[Entity, Record] = {}
        for entity in entities:
            record = earlier.get(entity)
            self.records[entity] = record if record and record.is_current() else Record([entity])
            self.include(self.records[entity])

    def renewed(self, entities: Collection["Entity"]) -> "Sleepers":
        is_same_group = self.entities is entities or self.entities == entities
        return self if is_same_group and self.is_current() else Sleepers(entities, self.records)


@per_class
def _may_change(kind: type) -> bool:
    """Whether a snapshot has to look inside a value."""
    return nature_of(kind) not in (Nature.CONSTANT, Nature.LINK)


def _refill(container: Any, saved: Any) -> None:
    if isinstance(container, dict | set):
        container.clear()
        container.update(saved)
    elif isinstance(container, deque):
        container.clear()
        container.extend(saved)
    else:
        container[:] = saved


def _set_slots(thing: object, saved: dict[str, object]) -> None:
    for name in attributes_of(thing).keys() - saved.keys():
        object.__delattr__(thing, name)
    for name, value in saved.items():
        object.__setattr__(thing, name, value)


class Snapshot(NamedTuple):
    """A world at one moment."""

    awake: Record  # and the world itself
    asleep: Sleepers
    distant: Sleepers


class Snapshots:
    """Takes and restores snapshots of one world. Sleepers seldom change, so they are shared."""

    def __init__(self, world: "Simulation") -> None:
        self._world = world
        self._asleep = Sleepers((), {})
        self._distant = Sleepers((), {})

    def take(self) -> Snapshot:
        roster = self._world.roster
        self._asleep = self._asleep.renewed(roster.asleep)
        self._distant = self._distant.renewed(roster.distant)
        return Snapshot(Record((self._world, *roster.awake)), self._asleep, self._distant)

    def restore(self, snapshot: Snapshot) -> None:
        """Raises `RewindError`, and changes nothing, if it cannot restore everything."""
        if refusals := [text for record in snapshot for text in record.refusals]:
            raise RewindError(
                f"Cannot rewind: {refusals[0]}. Keep that data in numbers, lists or objects, "
                "or if it never changes, name the attribute in its class's `opaque`."
            )
        for sleepers in (snapshot.asleep, snapshot.distant):
            if not sleepers.is_current():
                sleepers.restore()
        snapshot.awake.restore()
        self._asleep = snapshot.asleep
        self._distant = snapshot.distant
