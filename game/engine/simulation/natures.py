"""What an entity is made of. Snapshots and the hash both find its data this way."""

from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache, partial
from random import Random
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, TypeVar

from ...fsm import StateMachine

STATE_LINKS = ("name", "owner", "machine")  # what a machine gives each of its states
_UNCHANGING = (int, float, complex, str, bytes, range, type(None), Enum)
_CODE = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType, partial)

Answer = TypeVar("Answer")


def per_class(function: Callable[[type], Answer]) -> Callable[[type], Answer]:
    """`functools.cache`, typed so that mypy accepts a class as the argument."""
    return cache(function)


class Nature(Enum):
    """How a value holds data."""

    CONSTANT = "a number, a text, a function or the like"
    LINK = "another entity, or the world, which is looked at in its own right"
    FROZEN = "a tuple or a frozen set, whose members may change"
    SEQUENCE = "a list or the like, such as pygame's Vector2 or Rect"
    COLLECTION = "a dict, a set or a deque"
    MACHINE = "a state machine"
    RANDOM = "a random number generator"
    OBJECT = "an object with attributes"
    SLOTTED = "an object with __slots__"
    UNKNOWN = "anything else, such as a generator or a file"


@per_class
def nature_of(kind: type) -> Nature:
    # Late, as these modules import this one.
    from ..buttons import Controls
    from .entity import Entity
    from .simulation import Simulation

    natures: list[tuple[type | tuple[type, ...], Nature]] = [
        ((*_UNCHANGING, *_CODE, Controls), Nature.CONSTANT),
        ((Entity, Simulation), Nature.LINK),
        ((tuple, frozenset), Nature.FROZEN),
        (list, Nature.SEQUENCE),
        ((dict, set, deque), Nature.COLLECTION),
        (StateMachine, Nature.MACHINE),
        (Random, Nature.RANDOM),
    ]
    for bases, nature in natures:
        if issubclass(kind, bases):
            return nature
    if kind.__dictoffset__:
        return Nature.OBJECT
    if slots_of(kind):
        return Nature.SLOTTED
    is_sequence = hasattr(kind, "__setitem__") and hasattr(kind, "__len__")
    return Nature.SEQUENCE if is_sequence and not hasattr(kind, "__array__") else Nature.UNKNOWN


@per_class
def slots_of(kind: type) -> tuple[str, ...]:
    return tuple(name for base in kind.__mro__ for name in vars(base).get("__slots__", ()))


@per_class
def opaque_names(kind: type) -> frozenset[str]:
    """The attributes that a class or its bases list in `opaque`."""
    return frozenset(name for base in kind.__mro__ for name in vars(base).get("opaque", ()))


def attributes_of(thing: object) -> dict[str, Any]:
    if hasattr(thing, "__dict__"):
        return vars(thing)
    return {name: getattr(thing, name) for name in slots_of(type(thing)) if hasattr(thing, name)}


def members_of(container: Iterable[object]) -> Iterable[object]:
    return container.values() if isinstance(container, dict) else container
