"""A level as plain data: what collides, and who starts where."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..physics.terrain import Terrain


@dataclass(frozen=True)
class Spawn:
    """An entity to create. `x` and `y` are its bottom centre."""

    kind: str
    name: str  # no two in a level are alike
    x: int
    y: int
    properties: Mapping[str, object] = field(default_factory=dict)
    path: tuple[tuple[int, int], ...] = ()  # a polyline's points, starting at (x, y)
    size: tuple[int, int] | None = None  # as drawn, for a class that `is_resizable`
    targets: tuple[str, ...] = ()  # the names of the entities that it signals


@dataclass(frozen=True)
class Level:
    """Everything that a simulation needs to know about a map."""

    terrain: Terrain
    spawns: tuple[Spawn, ...]
    title: str = ""
    music: str = ""
    weather: str = ""
    source: str = ""  # the map's file, if it came from one
    par: int = 0  # the seconds to beat, if the level sets any
