"""The ways to load a map. They import the steps late, so that a title screen needn't wait."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ..simulation.level import Level
from .problems import MapError, Place, Problem
from .reading.files import Files
from .scenery import Scenery
from .vocabulary import Vocabulary

if TYPE_CHECKING:
    from .levels.draft import Draft


@dataclass(frozen=True)
class LoadedLevel:
    """A map, ready to be played and drawn."""

    level: Level
    scenery: Scenery
    files: tuple[Path, ...]  # the map, then its tilesets, templates, images and project
    properties: Mapping[str, object] = field(default_factory=dict)  # the map's own, by plain names


def load_level(path: Path | str, vocabulary: Vocabulary) -> LoadedLevel:
    """Raises `MapError` if the map has any error."""
    return load_with(Files(), path, vocabulary)


def load_with(files: Files, path: Path | str, vocabulary: Vocabulary) -> LoadedLevel:
    """`load_level`, for a caller that wants the stamps of the files that were read."""
    from .levels.steps import read_level

    place = Place(Path(path))
    with _raising_errors(place, files, vocabulary.check_command):
        draft, scenery = read_level(place, files, vocabulary)
    return LoadedLevel(draft.level, scenery, tuple(files.stamps), draft.document.properties)


def check_level(
    path: Path | str,
    vocabulary: Vocabulary,
    examine: Callable[["Draft"], None] = lambda draft: None,
) -> list[Problem]:
    """Every error, then every warning. `examine` adds the game's own, to a map without errors."""
    from .levels.advice import give_advice
    from .levels.steps import read_level

    place = Place(Path(path))
    with suppress(MapError):
        draft, _ = read_level(place, Files(), vocabulary)
        give_advice(draft)
        if not place.errors():
            examine(draft)
    return sorted(dict.fromkeys(place.problems), key=lambda each: each.severity != "error")


def load_scenery(
    path: Path | str, check_command: str = ""
) -> tuple[Scenery, list[Problem], list[Path]]:
    """How any map looks in Tiled, level or not, with its warnings and files. Raises `MapError`."""
    from .levels.steps import read_scenery

    place = Place(Path(path))
    files = Files()
    with _raising_errors(place, files, check_command):
        scenery = read_scenery(place, files)
    return scenery, place.problems, list(files.stamps)


@contextmanager
def _raising_errors(place: Place, files: Files, check_command: str) -> Iterator[None]:
    """Steps report their errors and go on where they can. This raises them all at the end."""
    with suppress(MapError):
        yield
    if errors := place.errors():
        raise MapError(errors, tuple(files.stamps), check_command)
