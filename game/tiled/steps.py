"""The steps from a file to a level: tidy, parse, then build the level and its scenery."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.engine.maps.problems import MapError, Place
from game.engine.maps.reading.files import Files
from game.engine.maps.reading.images import Images
from game.engine.maps.reading.parse import parse_map
from game.engine.maps.reading.tidy import tidy_map
from game.engine.maps.scenery import Scenery
from game.engine.simulation import Level
from game.tiled.layers import build_scenery
from game.tiled.rules import build_level


def read_level(place: Place, files: Files) -> tuple[Level, Scenery]:
    with _raising_errors(place, files):
        document = parse_map(tidy_map(place, files), Images(files))
        level, entities = build_level(document)
    return level, build_scenery(document, entities)


def read_scenery(place: Place, files: Files) -> Scenery:
    with _raising_errors(place, files):
        document = parse_map(tidy_map(place, files), Images(files, skips_sketches=True))
    return build_scenery(document, [])


@contextmanager
def _raising_errors(place: Place, files: Files) -> Iterator[None]:
    """Steps report their errors and go on where they can. This raises them all at the end."""
    with suppress(MapError):
        yield
    if errors := [each for each in dict.fromkeys(place.problems) if each.severity == "error"]:
        raise MapError(errors, tuple(files.stamps))
