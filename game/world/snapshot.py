"""Return a world to an earlier moment, for rewinding and searching.

Worlds and entities replace their values and never change them in place, so a shallow copy of
their attributes, with each machine's own snapshot, is the whole state.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.world.entity import Entity
from game.world.world import World

_Saved = list[tuple[Entity, dict[str, Any], dict[str, Any]]]


class Snapshot(NamedTuple):
    world: dict[str, Any]
    awake: _Saved
    asleep: _Saved


class Snapshots:
    """Takes and restores snapshots of one world. Sleepers don't change, so snapshots share them."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._sleepers = world.asleep
        self._saved_sleepers = _save(world.asleep)

    def take(self) -> Snapshot:
        world = self._world
        if world.asleep is not self._sleepers:
            self._sleepers, self._saved_sleepers = world.asleep, _save(world.asleep)
        return Snapshot(vars(world).copy(), _save(world.awake), self._saved_sleepers)

    def restore(self, snapshot: Snapshot) -> None:
        world = self._world
        if world.asleep is not snapshot.world["asleep"]:
            _load(snapshot.asleep)
        _load(snapshot.awake)
        vars(world).update(snapshot.world)
        self._sleepers, self._saved_sleepers = world.asleep, snapshot.asleep


def _save(entities: Iterable[Entity]) -> _Saved:
    return [(entity, vars(entity).copy(), entity.machine.snapshot()) for entity in entities]


def _load(saved: _Saved) -> None:
    for entity, attributes, machine in saved:
        vars(entity).update(attributes)
        entity.machine.restore(machine)
