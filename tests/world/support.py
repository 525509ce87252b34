"""Small levels and measurements that the world's tests share."""

from dataclasses import replace

from game.engine.physics import Terrain
from game.engine.simulation import Spawn
from game.testing import Stage
from game.testing.sketch import sketch_level
from tests.support import cells_of


def room(*rows, headroom=8):
    """The rows under open sky, on a floor as wide as they are."""
    width = max(map(len, rows))
    return "\n".join(["." * width] * headroom + [*rows, "#" * width])


def level(sketch, *, tile=(16, 16), origin=(0, 0), **settings):
    """A sketch on tiles of any size, with its top left corner anywhere."""
    plain = sketch_level(sketch, {}, settings)
    (width, height), (left, top) = tile, origin
    grid = replace(plain.terrain.grid, tile_width=width, tile_height=height, left=left, top=top)
    spawns = [
        replace(each, x=left + each.x * width // 16, y=top + each.y * height // 16)
        for each in plain.spawns
    ]
    terrain = Terrain.from_cells(grid, bytes(cells_of(plain)))
    return replace(plain, terrain=terrain, spawns=tuple(spawns))


def nudged(plain, name, dx=0, dy=0, *, path=()):
    """The level with one entity moved. `path` is a polyline, relative to the new place."""

    def moved(spawn):
        x, y = spawn.x + dx, spawn.y + dy
        return replace(spawn, x=x, y=y, path=tuple((x + a, y + b) for a, b in path))

    return replace(plain, spawns=tuple(moved(s) if s.name == name else s for s in plain.spawns))


def crowded(plain):
    """The level with enough entities, high in the sky, that those far from the hero sleep."""
    extras = [Spawn("coin", f"extra{n}", plain.terrain.grid.left, -5000) for n in range(40)]
    return replace(plain, spawns=(*plain.spawns, *extras))


def watch(stage, actions, ticks, fact):
    """Hold the actions, and return what `fact()` was after each tick."""
    return [stage.hold(actions) and fact() for _ in range(ticks)]


def rise(stage, actions, ticks=60):
    """How far above its present height the hero gets."""
    start = stage.hero.y
    return start - min(watch(stage, actions, ticks, lambda: stage.hero.y))


def place(entity):
    return entity.x, entity.y


def of_kind(stage: Stage, kind):
    return [entity for entity in stage.world.entities if entity.kind == kind]
