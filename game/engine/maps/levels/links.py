"""Following each `target` to the entities that it means."""

from collections import defaultdict
from dataclasses import replace

from ...names import nearest, plain_name, quoted
from ..reading.document import MapObject
from .context import Context
from .draft import Placed

SIGNAL = "on"  # what an entity must hear to be a target
_LONGEST_ID = 9  # digits
_MOST_NAMES_COMPARED = 200  # when guessing at a misspelt name


def link(context: Context, entities: list[Placed]) -> list[Placed]:
    """The same entities, with their spawns' `targets` filled in."""
    kinds = {entity.spawn.kind for entity in entities}
    senders = {kind for kind in kinds if "target" in context.vocabulary.settings(kind)}
    directory = _Directory(context, entities if senders else [])
    linked = [
        replace(entity, spawn=replace(entity.spawn, targets=directory.targets_of(entity)))
        if entity.spawn.kind in senders
        else entity
        for entity in entities
    ]
    _warn_of_taken_names(entities, directory.targeted_names)
    return linked


def _warn_of_taken_names(entities: list[Placed], targeted_names: set[str]) -> None:
    """Warn of entities that were renamed, unless they share a name so as to share a signal."""
    seen: set[MapObject] = set()
    for entity in entities:
        thing = entity.thing
        is_renamed = thing.name and thing.name != entity.spawn.name and thing not in seen
        if is_renamed and plain_name(thing.name) not in targeted_names:
            name = quoted(entity.spawn.name)
            thing.place.warn(f"its name is taken, so it is targeted_names {name}. Rename it.")
        seen.add(thing)


class _Directory:
    """A map's objects by name and by id, for looking up targets."""

    def __init__(self, context: Context, entities: list[Placed]) -> None:
        self.targeted_names: set[str] = set()
        classes = context.vocabulary.classes
        self._receiving_kinds = [kind for kind in classes if SIGNAL in classes[kind].hears]
        self._receivers: dict[MapObject, list[str]] = defaultdict(list)
        for entity in entities:
            if entity.spawn.kind in self._receiving_kinds:
                self._receivers[entity.thing].append(entity.spawn.name)
        self._things: dict[str | int, list[MapObject]] = defaultdict(list)
        for thing in context.document.objects() if entities else ():
            self._things[thing.id].append(thing)
            self._things[plain_name(thing.name)].append(thing)
        self._found: dict[str | int, tuple[str, ...]] = {}

    def targets_of(self, sender: Placed) -> tuple[str, ...]:
        value = sender.spawn.properties.get("target", "")
        if not (key := self._key(value)):
            sender.place.warn(
                f"the {sender.spawn.kind} has no 'target', so it turns nothing on. "
                "Set that to an object, or to an object's name."
            )
            return ()
        things = self._things.get(key, [])
        if key not in self._found:
            self._found[key] = tuple(name for it in things for name in self._receivers.get(it, ()))
        if not self._found[key]:
            sender.place.error(self._error_message(value, key, things))
        return self._found[key]

    def _key(self, value: object) -> str | int:
        """An id or a plain name. A number typed as text is an id, unless it is also a name."""
        if type(value) is int and value in self._things:
            return value
        name = plain_name(str(value))
        if name not in self._things and name.isdecimal() and len(name) <= _LONGEST_ID:
            return int(name)
        self.targeted_names.add(name)
        return name

    def _error_message(self, value: object, key: str | int, things: list[MapObject]) -> str:
        kinds = ", ".join(self._receiving_kinds)
        if things:
            what = f"a {things[0].kind}" if things[0].kind else "no entity"
            return (
                f"its 'target' is {things[0].place.part}, which is {what} and takes no signal. "
                f"Point it at one of: {kinds}."
            )
        if isinstance(key, int):
            return f"its 'target' is object {key}, which is not in the map. Choose another object."
        is_small = len(self._receivers) <= _MOST_NAMES_COMPARED
        named = [thing.name for thing in self._receivers] if is_small else []
        near = nearest(str(value), tuple(named))
        fix = f"Did you mean {quoted(near)}?" if near else f"Give that name to one of: {kinds}."
        return f"its 'target' is {quoted(value)}, and no object has that name. {fix}"
