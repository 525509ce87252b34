"""A level that still knows where in the file each of its parts came from."""

from dataclasses import dataclass, replace

from ...physics.box import Box
from ...simulation.level import Level, Spawn
from ..problems import Place
from ..reading.document import Document, MapLayer, MapObject
from .context import Context


@dataclass(frozen=True)
class Placed:
    """An entity's spawn, with the object and the layer that it came from."""

    spawn: Spawn
    size: tuple[int, int]
    thing: MapObject
    layer: MapLayer

    @property
    def place(self) -> Place:
        return self.thing.place

    @property
    def box(self) -> Box:
        width, height = self.size
        return Box.of_size(self.spawn.x - width // 2, self.spawn.y - height, width, height)

    def moved(self, dx: int, dy: int) -> "Placed":
        return replace(self, spawn=replace(self.spawn, x=self.spawn.x + dx, y=self.spawn.y + dy))


@dataclass(frozen=True)
class Draft:
    """A level with the map that it was made from, so that a check can say where a fault is."""

    context: Context
    entities: list[Placed]  # in the order of `level.spawns`
    level: Level

    @property
    def document(self) -> Document:
        return self.context.document
