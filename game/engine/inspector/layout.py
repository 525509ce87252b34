"""Where a machine's boxes and wires go.

Each state has a row, inside its parents' frames. ANY has a row at the top, and BACK and STAY at
the bottom. Each target has an upright lane in the gutter on the right, which all the edges to it
share, so wires cross but never run along one another.
"""

from pygame import Rect

from ...fsm.graph import BACK_TARGET, STAY_TARGET, Edge, children, edges
from .subject import Machine

Point = tuple[int, int]

ROW_HEIGHT = 9
INSET = 2  # of a child's left side. Right sides line up, so that wires cross no frame
DEEPEST_INSET = 16  # very deep states still need room for their names
FOOT = 2  # how far a parent's frame reaches below its last child
WAY_IN = 2  # how far down a row its wires arrive
WAY_OUT = 6  # and how far down they leave
ARROW_ROOM = 6
JOINT_ROOM = 2  # right of the last lane
GUTTER_SHARE = 0.25  # of the width, at most
WIDEST_PITCH = 7  # the pitch is the distance from one lane to the next
NARROWEST_EVEN_PITCH = 2  # a pitch under this keeps its fraction, so that all the lanes fit
ROOMY_STATES = 10  # a machine with no more states than this has wider gaps between its rows
ROOMY_GAP = 4
TIGHT_GAP = 1


class Layout:
    """The places of one machine's boxes and wires, in a given width."""

    def __init__(self, machine: Machine, width: int) -> None:
        self.width = width
        self.edges = edges(machine)
        self.boxes: dict[str | None, Rect] = {}  # parents before their children; None is ANY
        self.parents: set[str] = set()
        self._machine = machine
        self._gap = ROOMY_GAP if len(machine.states) <= ROOMY_STATES else TIGHT_GAP

        bottom = -self._gap
        if any(edge.source is None for edge in self.edges):
            bottom = self._add_row(None, 0, bottom).bottom
        bottom = self._stack(None, 0, bottom)
        for target in (BACK_TARGET, STAY_TARGET):
            if any(edge.target == target for edge in self.edges):
                bottom = self._add_row(target, 0, bottom).bottom
        self.height = max(bottom, 0)
        self._lane_x = self._make_gutter()

    def wire(self, edge: Edge) -> list[Point]:
        """Out of the source, along the target's lane, and into the target."""
        source = self.boxes[edge.source]
        target = self.boxes[edge.target]
        x = self._lane_x[edge.target]
        leaves = source.top + WAY_OUT
        arrives = target.top + WAY_IN
        return [(source.right, leaves), (x, leaves), (x, arrives), (target.right, arrives)]

    def _add_row(self, name: str | None, left: int, below: int) -> Rect:
        self.boxes[name] = Rect(left, below + self._gap, self.width - left, ROW_HEIGHT)
        return self.boxes[name]

    def _stack(self, parent: str | None, left: int, bottom: int) -> int:
        """Put the children of `parent` one under another. Returns the bottom of the last."""
        inset = INSET if left < DEEPEST_INSET else 0
        for name in children(self._machine, parent):
            box = self._add_row(name, left, bottom)
            if children(self._machine, name):
                self.parents.add(name)
                under_its_name = box.bottom - 1 - self._gap
                box.height = self._stack(name, left + inset, under_its_name) + FOOT - box.top
            bottom = box.bottom
        return bottom

    def _make_gutter(self) -> dict[str, int]:
        """Narrow the boxes to make room for the lanes. Returns the x of each target's lane."""
        lanes = self._share_lanes()
        count = max(lanes.values(), default=0) + 1
        pitch = min(self.width * GUTTER_SHARE / count, WIDEST_PITCH)
        if pitch >= NARROWEST_EVEN_PITCH:
            pitch = int(pitch)
        gutter = ARROW_ROOM + int(pitch * (count - 1)) + JOINT_ROOM
        for box in self.boxes.values():
            box.width -= gutter
        first = self.width - gutter + ARROW_ROOM
        return {target: first + int(pitch * lane) for target, lane in lanes.items()}

    def _share_lanes(self) -> dict[str, int]:
        """Short lanes lie nearest the boxes, and those that don't meet share a column."""
        heights: dict[str, list[int]] = {}
        for source, target, _ in self.edges:
            ends = heights.setdefault(target, [self.boxes[target].top + WAY_IN])
            ends.append(self.boxes[source].top + WAY_OUT)
        spans = {target: set(range(min(ys) - 1, max(ys) + 2)) for target, ys in heights.items()}
        used: list[set[int]] = [set() for _ in spans]  # the heights that each column has filled
        lanes = {}
        for target in sorted(spans, key=lambda target: len(spans[target])):
            span = spans[target]
            column = next(index for index, filled in enumerate(used) if filled.isdisjoint(span))
            used[column] |= span
            lanes[target] = column
        return lanes
