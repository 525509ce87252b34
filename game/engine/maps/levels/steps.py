"""The steps from a file to a level: tidy, parse, then build the level and its scenery."""

from dataclasses import replace

from ...simulation.level import Level
from ..drawing.scaling import scaled_scenery
from ..problems import LimitError, Place
from ..reading.files import Files
from ..reading.images import Images
from ..reading.parse import parse_map
from ..reading.project import read_class_defaults
from ..reading.tidy import tidy_map
from ..scenery import Scenery
from ..vocabulary import Vocabulary
from .cell_terrain import build_cell_terrain
from .classes import resolve_classes
from .collision import Collisions
from .context import read_context
from .draft import Draft
from .layers import build_scenery
from .links import link
from .placement import check_placement
from .shape_terrain import build_shape_terrain
from .spawns import find_entities


def read_level(place: Place, files: Files, vocabulary: Vocabulary) -> tuple[Draft, Scenery]:
    document = parse_map(tidy_map(place, files), Images(files))
    class_defaults = read_class_defaults(place, files)
    context = read_context(document, vocabulary, class_defaults)
    resolve_classes(context, class_defaults)

    entities = link(context, find_entities(context))
    build_terrain = build_cell_terrain if context.rules == 1 else build_shape_terrain
    terrain = build_terrain(context, Collisions(context), [each.box for each in entities])
    entities = check_placement(context, entities, terrain)

    title = str(document.properties.get("title", "")).strip()
    spawns = tuple(each.spawn for each in entities)
    draft = Draft(context, entities, Level(terrain, spawns, title, source=str(place.file)))
    draft = replace(draft, level=vocabulary.finish(draft))

    player_first = sorted(entities, key=lambda each: each.spawn.kind != vocabulary.player)
    try:
        return draft, scaled_scenery(build_scenery(document, player_first), context.scale)
    except LimitError as error:
        raise place.fatal(str(error)) from None


def read_scenery(place: Place, files: Files) -> Scenery:
    document = parse_map(tidy_map(place, files), Images(files, skips_sketches=True))
    return build_scenery(document, [])
