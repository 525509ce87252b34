"""The positions that are still to be tried, grouped by place.

Each visit makes a place less attractive, so where the guide is wrong the search spreads out
instead of digging in.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

Item = TypeVar("Item")


@dataclass(slots=True)
class Place(Generic[Item]):
    """The queued positions that are in much the same spot."""

    revisit: float  # what each visit adds to the rank of everything here
    visits: int = 0
    second_looks: int = 0
    items: list[tuple[float, int, Item]] = field(default_factory=list)
    ticket: int = 0  # of its valid entries in the queues; the others are left to lapse


class Frontier(Generic[Item]):
    """A queue of positions. Lower ranks come first, and of equals the newest."""

    def __init__(self) -> None:
        self._places: dict[Hashable, Place[Item]] = {}
        self._by_rank: list[tuple[float, float, int, Place[Item]]] = []
        self._by_visits: list[tuple[float, float, int, Place[Item]]] = []
        self._tickets = count(-1, -1)
        self._size = 0

    def __len__(self) -> int:
        return self._size

    def place(self, key: Hashable, revisit: float) -> Place[Item]:
        return self._places.setdefault(key, Place(revisit))

    def push(self, place: Place[Item], rank: float, item: Item) -> None:
        self._size += 1
        heappush(place.items, (rank, next(self._tickets), item))
        if place.items[0][2] is item:
            self._enqueue(place)

    def pop(self, explore: bool) -> tuple[Place[Item], float, Item]:
        """The best of all, or with `explore` the best of those in the least visited places."""
        while True:
            *_, ticket, place = heappop(self._by_visits if explore else self._by_rank)
            if ticket == place.ticket:
                break
        self._size -= 1
        rank, _, item = heappop(place.items)
        place.visits += 1
        self._enqueue(place)
        return place, rank, item

    def _enqueue(self, place: Place[Item]) -> None:
        place.ticket = next(self._tickets)
        if place.items:
            rank, wear = place.items[0][0], place.visits * place.revisit
            heappush(self._by_rank, (rank + wear, 0, place.ticket, place))
            heappush(self._by_visits, (wear, rank, place.ticket, place))
