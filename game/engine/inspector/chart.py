"""Draws a machine's graph as it is just now."""

import re

import pygame

from ...fsm.graph import BACK_TARGET, STAY_TARGET, Edge, has_deep_history, interrupts
from . import style
from .font import width_of, write
from .journal import Journal
from .layout import ROW_HEIGHT, Layout
from .style import Colour
from .subject import suspended_names

NOT_STATES = {None: "any state", BACK_TARGET: "go back", STAY_TARGET: "stay"}
LEFT_PADDING = 3
RIGHT_PADDING = 2
TOP_PADDING = 2
ARROW_SIZE = 2
JOINT = pygame.Rect(-1, -1, 3, 3)  # a dot tells a joint from a crossing


class Chart:
    """One frame's picture of a machine: what is active, what could happen and what just did."""

    def __init__(self, layout: Layout, journal: Journal) -> None:
        self._layout = layout
        self._machine = journal.machine
        self._active = [state.name for state in self._machine.path]
        self._suspended = suspended_names(self._machine)
        self._live = [edge for edge in layout.edges if self._is_live(edge)]
        fresh = journal.fresh_entry()
        self._has_just_arrived = fresh is not None and not fresh.is_stay

        self.picture = pygame.Surface((layout.width, layout.height))
        self.picture.fill(style.BACKGROUND)
        for name in layout.boxes:
            self._draw_row(name)
        self._draw_wires(layout.edges, style.DIM)
        self._draw_wires(self._live, style.OPEN)
        self._draw_wires(fresh.edges if fresh else [], style.FLASH)

    def _is_live(self, edge: Edge) -> bool:
        if not self._active or (edge.target == BACK_TARGET and not self._suspended):
            return False
        return edge.is_open(self._active)

    def _draw_row(self, name: str | None) -> None:
        box = self._layout.boxes[name]
        ways_in = [brief(edge.label) for edge in self._live if edge.target == name]
        if name in NOT_STATES or name in self._layout.parents:
            ink = self._draw_frame(name, box)
        else:
            ink = self._draw_box(name, box, is_within_reach=bool(ways_in))

        y = box.top + TOP_PADDING
        room = box.width - 2 * LEFT_PADDING
        x = write(self.picture, self._label(name), box.left + LEFT_PADDING, y, ink, room)
        if ways_in:
            right = box.right - RIGHT_PADDING
            room = right - x
            words = _summary(ways_in, room)
            colour = style.BACKGROUND if ink == style.BACKGROUND else style.OPEN
            write(self.picture, words, right - width_of(words, room), y, colour, room)

    def _draw_frame(self, name: str | None, box: pygame.Rect) -> Colour:
        """Returns the colour for its name."""
        if name in self._active:
            colour = style.ACTIVE
        elif name in self._suspended:
            colour = style.SUSPENDED
        else:
            colour = style.DIM
        pygame.draw.rect(self.picture, colour, box, 1)
        # Open on the right, where its children's wires leave.
        self.picture.fill(
            style.BACKGROUND, (box.right - 1, box.top + ROW_HEIGHT, 1, box.height - ROW_HEIGHT - 1)
        )
        return style.QUIET if colour == style.DIM else colour

    def _draw_box(self, name: str | None, box: pygame.Rect, is_within_reach: bool) -> Colour:
        """Returns the colour for its name."""
        if name in self._active:
            self.picture.fill(style.FLASH if self._has_just_arrived else style.ACTIVE, box)
            return style.BACKGROUND
        if name in self._suspended:
            self.picture.fill(style.SUSPENDED, box)
            return style.BACKGROUND
        self.picture.fill(style.FAINT if is_within_reach else style.FILL, box)
        return style.TEXT if is_within_reach else style.QUIET

    def _label(self, name: str | None) -> str:
        if name is None or name in NOT_STATES:
            return NOT_STATES[name]
        label = name
        if self._machine.has_history(name):
            label += " (deep h)" if has_deep_history(self._machine, name) else " (h)"
        if interrupts(self._machine, name):
            label += " (i)"
        return label

    def _draw_wires(self, edges: list[Edge], colour: Colour) -> None:
        for edge in edges:
            points = self._layout.wire(edge)
            pygame.draw.lines(self.picture, colour, False, points)
            self.picture.fill(colour, JOINT.move(points[1]))
            x, y = points[-1]
            head = [(x, y), (x + ARROW_SIZE, y - ARROW_SIZE), (x + ARROW_SIZE, y + ARROW_SIZE)]
            pygame.draw.polygon(self.picture, colour, head)


def brief(label: str) -> str:
    """`after 0.3 s when is_on_ground do land` as `0.3 s is_on_ground / land`."""
    return re.sub(r"\b(after|when) ", "", label).replace(" do ", " / ")


def _summary(labels: list[str], room: int) -> str:
    """All the ways into a state if they fit, or else the first and a count of the others."""
    labels = list(dict.fromkeys(labels))
    if len(labels) == 1 or width_of(", ".join(labels)) <= room:
        return ", ".join(labels)
    return f"{labels[0]} +{len(labels) - 1}"
