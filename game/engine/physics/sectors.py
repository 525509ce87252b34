"""A spatial index, to find what is near a box without looking at everything."""

from collections.abc import Iterable, Sequence
from itertools import product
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
        self._places: dict[Thing, tuple[int, int, int, int]] = {}  # edges, in sectors
        self._ranks: dict[Thing, int] = {}

    def __contains__(self, thing: Thing) -> bool:
        return thing in self._ranks

    def add(self, thing: Thing, box: Box) -> None:
        """Add it again when it may have moved."""
        left, top, right, bottom = box
        place = left // SIZE, top // SIZE, right // SIZE, bottom // SIZE
        old_place = self._places.get(thing)
        if place == old_place:
            return
        if old_place:
            for sector in _sectors_of(*old_place):
                self._sectors[sector].remove(thing)
        for sector in _sectors_of(*place):
            self._sectors.setdefault(sector, []).append(thing)
        self._places[thing] = place
        self._ranks.setdefault(thing, len(self._ranks))

    def near(self, left: int, top: int, right: int, bottom: int) -> Sequence[Thing]:
        """All that may touch the box. Some may not, and some may come twice."""
        if right - left <= SIZE and bottom - top <= SIZE:
            return self._sectors.get((left // SIZE, top // SIZE), ())
        found: list[Thing] = []
        # Each sector also lists what is in the next, so every second one is enough.
        for column in range(left // SIZE, right // SIZE + 1, 2):
            for row in range(top // SIZE, bottom // SIZE + 1, 2):
                found += self._sectors.get((column, row), ())
        return found

    def in_order(self, things: Iterable[Thing]) -> list[Thing]:
        """Once each, in the order in which they were first added."""
        return sorted(set(things), key=self._ranks.__getitem__)


def _sectors_of(left: int, top: int, right: int, bottom: int) -> Iterable[tuple[int, int]]:
    return product(range(left - 1, right + 1), range(top - 1, bottom + 1))
