"""Where a machine's boxes and wires go.

Each state has a row, inside its parents' frames. Each target has an upright lane in the gutter on
the right, which all the edges to it share, so wires cross but never run along one another.
"""

from typing import Any

from pygame import Rect

from ...fsm import StateMachine
from ...fsm.graph import Edge, children, edges

Point = tuple[int, int]

ROW = 9
INSET = 2  # of a child in its parent. Right sides line up, so that wires cross no frame
FOOT = 2  # of a parent, below its last child
WAY_IN, WAY_OUT = 2, 6  # how far down a row its wires arrive and leave
ARROW_ROOM = 6
ROOMY_STATES = 10  # a machine this small gets more air


class Layout:
    def __init__(self, machine: StateMachine[Any], width: int) -> None:
        self.edges = edges(machine)
        self.boxes: dict[str | None, Rect] = {}  # parents before their children; None is ANY
        self.parents: set[str] = set()
        self._machine = machine
        self._gap = 4 if len(machine.states) <= ROOMY_STATES else 1

        top = 0
        if any(edge.source is None for edge in self.edges):
            self.boxes[None] = Rect(0, 0, width, ROW)
            top = ROW + self._gap
        self.height = self._stack(None, Rect(0, top, width, 0))

        lanes = self._share_lanes()
        count = max(lanes.values(), default=0) + 1
        pitch = min(width / 4 / count, 7)
        pitch = int(pitch) if pitch >= 2 else pitch  # even spacing, unless there is no room
        gutter = ARROW_ROOM + int(pitch * (count - 1)) + 2
        first = width - gutter + ARROW_ROOM
        self._lane_x = {target: first + int(pitch * lane) for target, lane in lanes.items()}
        for box in self.boxes.values():
            box.width -= gutter

    def wire(self, edge: Edge) -> list[Point]:
        """Out of the source, along the target's lane, and into the target."""
        source, target = self.boxes[edge.source], self.boxes[edge.target]
        x, leaves, arrives = self._lane_x[edge.target], source.top + WAY_OUT, target.top + WAY_IN
        return [(source.right, leaves), (x, leaves), (x, arrives), (target.right, arrives)]

    def _stack(self, parent: str | None, space: Rect) -> int:
        """Put the children of `parent` one under another. Returns the bottom of the last."""
        bottom = space.top - self._gap
        inset = INSET if space.left < 8 * INSET else 0  # very deep states still need room for names
        for name in children(self._machine, parent):
            box = self.boxes[name] = Rect(space.left, bottom + self._gap, space.width, ROW)
            if children(self._machine, name):
                self.parents.add(name)
                inside = Rect(box.left + inset, box.top + ROW - 1, box.width - inset, 0)
                box.height = self._stack(name, inside) + FOOT - box.top
            bottom = box.bottom
        return bottom

    def _share_lanes(self) -> dict[str, int]:
        """Short lanes lie nearest the boxes, and those that don't meet share a column."""
        heights: dict[str, list[int]] = {}
        for source, target, _ in self.edges:
            ends = heights.setdefault(target, [self.boxes[target].top + WAY_IN])
            ends.append(self.boxes[source].top + WAY_OUT)
        spans = {target: set(range(min(ys) - 1, max(ys) + 2)) for target, ys in heights.items()}
        used: list[set[int]] = [set() for _ in spans]
        lanes = {}
        for target in sorted(spans, key=lambda target: len(spans[target])):
            lanes[target] = next(n for n, ys in enumerate(used) if ys.isdisjoint(spans[target]))
            used[lanes[target]] |= spans[target]
        return lanes
