"""Warnings that only a check looks for: sizes and settings without effect, and a better scale."""

import math

from ...physics.region import EMPTY, FULL
from ...units import TILE
from ..problems import warn_of_near_names
from .context import LARGEST_SCALE, SMALLEST_SCALE, USE_RULES_2, as_number
from .draft import Draft, Placed
from .spawns import drawn_size, is_filled

_PICTURE_TO_BOX = 1.5  # a player's picture is about this many times as tall as its box


def give_advice(draft: Draft) -> None:
    document = draft.document
    vocabulary = draft.context.vocabulary
    known = ("rules", "scale", "title", *vocabulary.map_properties)
    warn_of_near_names(document.properties, known, document.place)
    _suggest_scale(draft)
    if draft.context.rules == 1 and not document.infinite:
        _warn_of_open_top(draft)

    settings = {kind: vocabulary.settings(kind).keys() for kind in vocabulary.classes}
    of_any_class = set().union(*settings.values())
    for entity in draft.entities:
        kind = entity.spawn.kind
        _warn_of_size(draft, entity)
        for name in sorted(of_any_class.intersection(entity.spawn.properties) - settings[kind]):
            has = ", ".join(settings[kind]) or "none"
            entity.place.warn(f"'{name}' does nothing on a {kind}. Its settings are: {has}.")


def _suggest_scale(draft: Draft) -> None:
    context = draft.context
    document = draft.document
    width, height = document.tile_size
    if (width, height) == (TILE, TILE) or (context.rules > 1 and "scale" in document.properties):
        return
    scale = TILE / height
    player = context.vocabulary.player
    for entity in draft.entities:
        # Where the player is drawn several tiles tall, the grid is only an aid to placing things.
        wanted = entity.size[1] * _PICTURE_TO_BOX
        if entity.spawn.kind == player and (drawn := drawn_size(context, entity)[1]):
            scale = min(scale, 2 ** round(math.log2(wanted / drawn)))
    scale = min(max(scale, SMALLEST_SCALE), LARGEST_SCALE)
    start = f"{USE_RULES_2} and" if context.rules == 1 else "Set the map property"
    document.place.warn(
        f"the tile size is {width} x {height}, and the {player}'s size and jump are made for "
        f"{TILE} px tiles. {start} 'scale' to {scale:.5g}."
    )


def _warn_of_open_top(draft: Draft) -> None:
    """Warn of a wall that is meant to part the level in two, but ends at the map's top."""
    cells = draft.level.terrain.solid.cells
    columns = draft.level.terrain.grid.columns
    top_row = cells[:columns]
    for column in range(top_row.find(EMPTY) + 1, top_row.rfind(EMPTY)):
        has_way_through = bytes([EMPTY, FULL]) in cells[column::columns]
        if top_row[column] == FULL and not has_way_through:
            draft.document.place.warn(
                f"the wall in column {column} ends at the map's top, and can be climbed over. "
                f"{USE_RULES_2}, and it goes on upward."
            )
            return


def _warn_of_size(draft: Draft, entity: Placed) -> None:
    context = draft.context
    kind = entity.spawn.kind
    if not entity.thing.is_sized or entity.spawn.size or kind == context.vocabulary.player:
        return
    if is_filled(context, entity.thing) and context.rules > 1:
        return
    drawn_width, drawn_height = drawn_size(context, entity)
    width, height = entity.size
    if "width" in context.vocabulary.settings(kind):
        given = as_number(entity.spawn.properties.get("width"))
        width = round(given) if math.isfinite(given) else width
    if drawn_width < width + TILE and drawn_height < height + TILE:
        return
    fix = "Place several, or draw it smaller."
    if is_filled(context, entity.thing):
        fix = f"{USE_RULES_2}, and it is filled with them."
    entity.place.warn(
        f"it is drawn {drawn_width:g} x {drawn_height:g} px, but the {kind} is {width} x {height}, "
        f"at its bottom centre. {fix}"
    )
