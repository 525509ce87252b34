"""What `check` adds for Kettlehop: platforms and doors that can't work, and deadly starts."""

from game.engine.maps.levels.draft import Draft, Placed
from game.engine.props import Door, Key, Platform
from game.engine.props.platform import Moves
from game.engine.simulation.settings import read_settings
from game.tiled.starts import warn_of_deadly_starts

_NEEDS_SIGNAL = "Give a switch or a trigger this object as its 'target'"


def examine(draft: Draft) -> None:
    spawns = draft.level.spawns
    # Senders with one target share one tuple, however long it is.
    lists = {id(spawn.targets): spawn.targets for spawn in spawns}
    targeted = set().union(*lists.values())
    has_key = any(spawn.kind == Key.kind for spawn in spawns)
    for entity in draft.entities:
        is_targeted = entity.spawn.name in targeted
        if entity.spawn.kind == Platform.kind:
            _check_platform(entity, is_targeted)
        elif entity.spawn.kind == Door.kind and not is_targeted:
            _check_lone_door(entity, has_key)
    warn_of_deadly_starts(draft)


def _check_platform(platform: Placed, is_targeted: bool) -> None:
    warn = platform.place.warn
    settings = read_settings(Platform.Settings, platform.spawn.properties)
    defaults = Platform.Settings()

    def changed(*names: str) -> str:
        found = [name for name in names if getattr(settings, name) != getattr(defaults, name)]
        return " and ".join(f"'{name}'" for name in found)

    if platform.spawn.path:
        if unused := changed("range", "direction"):
            warn(f"it follows its line, so setting {unused} does nothing. Reset that.")
    elif not settings.range:
        unused = changed("speed", "wait", "direction", "moves")
        if unused and settings.speed:
            warn(
                f"its 'range' is 0, so it stays still and setting {unused} does nothing. "
                "Give it a range, or draw it as a polyline."
            )
    if settings.moves is Moves.WHEN_ON and not is_targeted:
        warn(f"it moves 'when_on', but nothing turns it on. {_NEEDS_SIGNAL}.")
    elif is_targeted and settings.moves is not Moves.WHEN_ON:
        warn("it is a target, but ignores signals. Set its 'moves' to 'when_on', under 'rules' 2.")


def _check_lone_door(door: Placed, has_key: bool) -> None:
    if not read_settings(Door.Settings, door.spawn.properties).locked:
        door.place.warn(f"nothing opens the door. {_NEEDS_SIGNAL}, or make it 'locked'.")
    elif not has_key:
        door.place.warn("the door is locked, and the map has no key. Add an object of class 'key'.")
