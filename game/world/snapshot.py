"""Return a world to an earlier moment, for rewinding and searching.

Worlds and entities replace their values and never change them in place, so a shallow copy of
their attributes, with each machine's own snapshot, is the whole state.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.world.entity import Entity
from game.world.world import World

_Saved = list[tuple[Entity, dict[str, Any], dict[str, Any]]]


class _Group(NamedTuple):
    members: Iterable[Entity]  # the world makes a new collection whenever one may have changed
    saved: _Saved


class Snapshot(NamedTuple):
    world: dict[str, Any]
    awake: _Saved
    sleepers: list[_Group]


class Snapshots:
    """Takes and restores snapshots of one world. Sleepers don't change, so snapshots share them."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._sleepers = [_Group((), []), _Group((), [])]

    def take(self) -> Snapshot:
        world = self._world
        self._sleepers = [
            last if now is last.members else _Group(now, _save(now))
            for now, last in zip((world.asleep, world.distant), self._sleepers, strict=True)
        ]
        return Snapshot(vars(world).copy(), _save(world.awake), self._sleepers)

    def restore(self, snapshot: Snapshot) -> None:
        world = self._world
        for now, then in zip((world.asleep, world.distant), snapshot.sleepers, strict=True):
            if now is not then.members:
                _load(then.saved)
        _load(snapshot.awake)
        vars(world).update(snapshot.world)
        self._sleepers = snapshot.sleepers


def _save(entities: Iterable[Entity]) -> _Saved:
    return [(entity, vars(entity).copy(), entity.machine.snapshot()) for entity in entities]


def _load(saved: _Saved) -> None:
    for entity, attributes, machine in saved:
        vars(entity).update(attributes)
        entity.machine.restore(machine)
