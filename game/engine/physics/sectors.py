"""A spatial index, to find what is near a box without looking at everything."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from .box import Box

SIZE = 32  # pixels each way
Thing = TypeVar("Thing")


class Sectors(Generic[Thing]):
    """Things filed by the squares that their boxes cover.

    A sector also lists what is in the next one to the right and below, so a small box needs only
    one look-up, wherever it lies.
    """

    def __init__(self) -> None:
        self._sectors: dict[tuple[int, int], list[Thing]] = {}
        self._places: dict[Thing, tuple[range, range]] = {}  # where each was last filed
        self._ranks: dict[Thing, int] = {}

    def __contains__(self, thing: Thing) -> bool:
        return thing in self._ranks

    def add(self, thing: Thing, box: Box) -> None:
        """Add it again when it has moved. It then stays in its old sectors too."""
        left, top, right, bottom = box
        columns = range(left // SIZE - 1, right // SIZE + 1)
        rows = range(top // SIZE - 1, bottom // SIZE + 1)
        if self._places.get(thing) == (columns, rows):
            return
        self._places[thing] = columns, rows
        self._ranks.setdefault(thing, len(self._ranks))
        for column in columns:
            for row in rows:
                self._sectors.setdefault((column, row), []).append(thing)

    def near(self, left: int, top: int, right: int, bottom: int) -> Sequence[Thing]:
        """All that may touch the box. Some may not, and some may come twice."""
        if right - left <= SIZE and bottom - top <= SIZE:
            return self._sectors.get((left // SIZE, top // SIZE), ())
        found: list[Thing] = []
        for column in range(left // SIZE, right // SIZE + 1, 2):
            for row in range(top // SIZE, bottom // SIZE + 1, 2):
                found += self._sectors.get((column, row), ())
        return found

    def in_order(self, things: Iterable[Thing]) -> list[Thing]:
        """Once each, in the order in which they were first added."""
        return sorted(set(things), key=self._ranks.__getitem__)
