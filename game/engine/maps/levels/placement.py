"""Whether entities are where they can be: one player with room to stand, and all inside the map."""

from ...physics.box import Box
from ...physics.terrain import Terrain
from .cell_terrain import SKY
from .context import Context
from .draft import Placed

_SLIP = 4  # pixels by which a player placed without snapping may overlap a wall


def check_placement(context: Context, entities: list[Placed], terrain: Terrain) -> list[Placed]:
    """The same entities, with the player moved clear of what it only just overlaps."""
    player = _find_player(context, entities)
    grid = terrain.grid
    checked = []
    for entity in entities:
        kind = entity.spawn.kind
        entity_class = context.vocabulary.classes[kind]
        outside = f"the {kind} is outside the map. Move it in, or use Map > Resize Map."
        # A platform may start out of sight and slide in, and an area may reach into walls.
        may_hide = entity_class.follows_path or entity_class.is_resizable
        if not grid.left <= entity.spawn.x <= grid.right or entity.box.top >= grid.bottom:
            entity.place.report("error" if entity is player else "warning", outside)
        elif entity is player:
            if entity.spawn.y <= grid.top - SKY:
                entity.place.warn(outside)
            entity = _settled(entity, terrain, on_slopes=context.rules > 1)
        elif entity.spawn.y <= grid.top and not entity_class.follows_path:
            entity.place.warn(outside)
        elif not may_hide and _is_buried(entity, terrain):
            entity.place.warn(f"the {kind} is inside a wall. Move it to a clear space.")
        checked.append(entity)
    return checked


def _find_player(context: Context, entities: list[Placed]) -> Placed | None:
    kind = context.vocabulary.player
    players = [each for each in entities if each.spawn.kind == kind]
    if not players:
        context.document.place.error(
            f"there is no {kind}. Add an object of class '{kind}' to an object layer."
        )
        return None
    for extra in players[1:]:
        first = players[0].place.part
        extra.place.error(f"a level has one {kind}, and {first} is one. Remove one.")
    return players[0]


def _settled(player: Placed, terrain: Terrain, *, on_slopes: bool) -> Placed:
    """The player, moved clear of a wall that it only just overlaps. Any deeper is an error."""

    def is_free(box: Box) -> bool:
        return not terrain.solid.touches(*box)

    box = player.box
    if is_free(box):
        return player
    kind = player.spawn.kind
    x = player.spawn.x
    y = player.spawn.y
    # With its feet on a slope, a corner of its box is in the ground, and rightly so.
    if on_slopes and is_free(Box(x - 1, box.top, x + 1, y - _SLIP)):
        for rise in range(box.width // 2 + _SLIP + 1):
            if is_free(box.moved(0, -rise)):
                return player.moved(0, -rise)
    steps = [(dx, -rise) for dx in range(-_SLIP, _SLIP + 1) for rise in range(_SLIP + 1)]
    for dx, dy in sorted(steps, key=lambda step: abs(step[0]) + abs(step[1])):
        if is_free(box.moved(dx, dy)):
            player.place.warn(
                f"the {kind} is slightly inside a wall, so it starts ({dx}, {dy}) px from here. "
                "Move it, with View > Snapping > Snap to Grid."
            )
            return player.moved(dx, dy)
    player.place.error(
        f"the {kind} is inside a wall. Move it to a clear space of {box.width} x {box.height} px; "
        "its feet are at the object's bottom centre."
    )
    return player


def _is_buried(entity: Placed, terrain: Terrain) -> bool:
    """Whether its middle is in a wall."""
    x = entity.spawn.x
    y = entity.box.top + entity.box.height // 2
    touches = terrain.solid.touches
    return touches(x - 1, y, x, y + 1) and touches(x, y, x + 1, y + 1)
