"""Swapping in a level whenever its map is saved, while play carries on."""

from collections.abc import Callable
from typing import Generic, TypeVar

from .errors import InputError
from .menus import Notices, Tool
from .simulation import Entity, Simulation

Loaded = TypeVar("Loaded")

POLL_EVERY_TICKS = 15
_PLAIN = (int, float, str, type(None))


class Reloader(Tool, Generic[Loaded]):
    """Asks `poll` for a changed level, and hands it to `swap_in`.

    If `poll` returns an error instead, that stays on screen until the map is mended.
    """

    def __init__(
        self,
        poll: Callable[[], Loaded | InputError | None],
        swap_in: Callable[[Loaded], object],
        notices: Notices,
    ) -> None:
        self._poll = poll
        self._swap_in = swap_in
        self._notices = notices
        self._ticks = 0

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % POLL_EVERY_TICKS:
            return
        result = self._poll()
        if isinstance(result, InputError):
            self._notices.problem = str(result)
        elif result is not None:
            self._notices.problem = ""
            self._swap_in(result)


def carry_on(old: Simulation, new: Simulation) -> None:
    """In a fresh world of an edited level, put the player and the platforms where they were.

    A platform that was edited starts afresh, and takes its rider along. A player who would be in
    a wall stays at the start.
    """
    x = old.player.x
    y = old.player.y
    unchanged = _unchanged_names(old, new)
    earlier = {entity.name: entity for entity in old.entities if entity.is_platform}
    for platform in new.entities:
        before = earlier.get(platform.name)
        if before is None or before.kind != platform.kind:
            continue
        if platform.name in unchanged:
            _copy_progress(before, platform)
        elif old.player.stands_on(before):
            x = platform.x
            y = platform.box.top
    player = new.player
    player.facing = old.player.facing
    new.place_player(x, y)
    if not player.fits() or player.has_fallen_out():
        new.place_player(*new.starting_place())


def _unchanged_names(old: Simulation, new: Simulation) -> set[str]:
    earlier = {spawn.name: spawn for spawn in old.level.spawns}
    return {spawn.name for spawn in new.level.spawns if earlier.get(spawn.name) == spawn}


def _copy_progress(source: Entity, target: Entity) -> None:
    """Copy an entity's state, and those of its attributes that hold nothing of the old world."""
    target.machine.restore(source.machine.snapshot())
    for name, value in vars(source).items():
        if _is_plain(value):
            setattr(target, name, value)


def _is_plain(value: object) -> bool:
    return all(map(_is_plain, value)) if isinstance(value, tuple) else isinstance(value, _PLAIN)
