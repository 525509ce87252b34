"""Draws one machine: its name, its graph and its recent changes."""

import re
from itertools import islice

import pygame

from ...fsm.graph import Edge
from . import style
from .font import LINE_HEIGHT, width_of, write
from .journal import Entry, Journal
from .layout import ROW, Layout
from .style import Colour

WIDEST = 184
NARROWEST = 144
SHARE_OF_WIDTH = 0.45
MARGIN = 3
TIMES = "\N{MULTIPLICATION SIGN}"
HEADING = 11
FEWEST_CHANGES, MOST_CHANGES = 4, 8
FLASH_TIME = 0.3


class Panel:
    def __init__(self, journal: Journal, space: tuple[int, int]) -> None:
        self.journal = journal
        self._machine = journal.machine
        self._space = space
        width = min(max(int(space[0] * SHARE_OF_WIDTH), NARROWEST), WIDEST)
        self.width = max(min(width, space[0]), 64)
        self._inner = self.width - 2 * MARGIN
        self._layout = Layout(journal.machine, self._inner)
        room = max(space[1] - HEADING - 3 * MARGIN, 2 * ROW)
        self._graph_height = min(
            self._layout.height, room - min(FEWEST_CHANGES * LINE_HEIGHT, room // 3)
        )
        self._lines = min((room - self._graph_height) // LINE_HEIGHT, MOST_CHANGES)
        self.height = HEADING + self._graph_height + self._lines * LINE_HEIGHT + 3 * MARGIN

    def suits(self, journal: Journal, space: tuple[int, int]) -> bool:
        return journal is self.journal and space == self._space

    def picture(self) -> pygame.Surface:
        spare_lines = max(self._lines - max(len(self.journal.entries), 1), 0)
        canvas = pygame.Surface((self.width, self.height - spare_lines * LINE_HEIGHT))
        canvas.fill(style.GROUND)
        self._draw_heading(canvas)
        top = HEADING + MARGIN
        self._draw_graph(canvas, top)
        top += self._graph_height + MARGIN
        canvas.fill(style.FAINT, (0, top - 1, self.width, 1))
        self._draw_changes(canvas, top + 2)
        return canvas

    def _draw_heading(self, canvas: pygame.Surface) -> None:
        canvas.fill(style.FAINT, (0, 0, self.width, HEADING))
        time = f"{self._machine.time_in_state:.2f} s in state"
        time_x = self.width - MARGIN - width_of(time)
        write(canvas, time, time_x, 3, style.TEXT)
        x = write(canvas, self._machine.name, MARGIN, 3, style.TEXT, time_x // 2) + 1
        if current := self._machine.current:
            write(canvas, current.name, x, 3, style.ACTIVE, time_x - x - MARGIN)

    # The graph

    def _draw_graph(self, canvas: pygame.Surface, top: int) -> None:
        layout, path = self._layout, [state.name for state in self._machine.path]
        arrival = self.journal.arrival() if self._machine.time_in_state < FLASH_TIME else None
        taken = arrival.edges if arrival else []
        live = [edge for edge in layout.edges if edge.is_open(path)]

        graph = pygame.Surface((self._inner, layout.height))
        graph.fill(style.GROUND)
        for name in layout.boxes:
            ways_in = [edge for edge in live if edge.target == name]
            self._draw_state(graph, name, path, ways_in, is_new=arrival is not None)
        for group, colour in (layout.edges, style.DIM), (live, style.OPEN), (taken, style.FLASH):
            for edge in group:
                self._draw_wire(graph, edge, colour)

        # A graph too tall for the panel scrolls to keep the current state in view.
        view = pygame.Rect(0, 0, self._inner, self._graph_height)
        view.centery = layout.boxes[path[-1]].centery if path else 0
        view.clamp_ip(graph.get_rect())
        canvas.blit(graph, (MARGIN, top), view)
        if view.height < layout.height:
            scale = view.height / layout.height
            canvas.fill(style.QUIET, (0, top + int(view.top * scale), 1, int(view.height * scale)))

    def _draw_state(
        self,
        graph: pygame.Surface,
        name: str | None,
        path: list[str],
        ways_in: list[Edge],
        is_new: bool,
    ) -> None:
        box = self._layout.boxes[name]
        if name is None or name in self._layout.parents:
            ink = style.ACTIVE if name in path else style.QUIET
            pygame.draw.rect(graph, style.ACTIVE if name in path else style.DIM, box, 1)
            graph.fill(style.GROUND, (box.right - 1, box.top + ROW, 1, box.height - ROW - 1))
        elif name in path:
            ink = style.GROUND
            pygame.draw.rect(graph, style.FLASH if is_new else style.ACTIVE, box)
        else:
            ink = style.TEXT if ways_in else style.QUIET
            pygame.draw.rect(graph, style.FAINT if ways_in else style.FILL, box)

        label = "any state" if name is None else name
        if name is not None and self._machine.has_history(name):
            label += " (h)"
        y = box.top + (ROW - 5) // 2
        x = write(graph, label, box.left + 3, y, ink, box.width - 6)
        if ways_in:
            right = box.right - 2
            trigger = _triggers([_brief(edge.label) for edge in ways_in], right - x)
            colour = style.GROUND if ink == style.GROUND else style.OPEN
            write(graph, trigger, right - width_of(trigger, right - x), y, colour, right - x)

    def _draw_wire(self, graph: pygame.Surface, edge: Edge, colour: Colour) -> None:
        points = self._layout.wire(edge)
        pygame.draw.lines(graph, colour, False, points)
        (lane, joins), (tip, arrives) = points[1], points[-1]
        graph.fill(colour, (lane - 1, joins - 1, 3, 3))  # a dot tells a joint from a crossing
        head = [(tip, arrives), (tip + 2, arrives - 2), (tip + 2, arrives + 2)]
        pygame.draw.polygon(graph, colour, head)

    # The changes

    def _draw_changes(self, canvas: pygame.Surface, top: int) -> None:
        if not self.journal.entries:
            write(canvas, "no changes yet", MARGIN, top, style.QUIET)
        for line, entry in enumerate(islice(reversed(self.journal.entries), self._lines)):
            self._draw_change(canvas, entry, top + line * LINE_HEIGHT, is_latest=line == 0)

    def _draw_change(self, canvas: pygame.Surface, entry: Entry, y: int, is_latest: bool) -> None:
        change = entry.change
        ink = style.TEXT if is_latest else style.QUIET
        ink = ink if change.accepted else style.REFUSED
        step = f"{change.source.name} → {change.target.name}"
        x = write(canvas, step, MARGIN, y, ink, self._inner * 2 // 3)
        if len(entry.ticks) > 1:
            x = write(canvas, f"{TIMES}{len(entry.ticks)}", x, y, style.ACTIVE)
        cause, room = _brief(change.cause), self.width - MARGIN - x
        write(canvas, cause, self.width - MARGIN - width_of(cause, room), y, ink, room)


def _brief(label: str) -> str:
    """`after 0.3 s when is_on_ground` as `0.3 s is_on_ground`."""
    return re.sub(r"\b(after|when) ", "", label)


def _triggers(labels: list[str], room: int) -> str:
    """All the ways into a state if they fit, or else the first and a count of the others."""
    labels = list(dict.fromkeys(labels))
    if len(labels) == 1 or width_of(", ".join(labels)) <= room:
        return ", ".join(labels)
    return f"{labels[0]} +{len(labels) - 1}"
