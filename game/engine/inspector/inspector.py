"""The inspector: whom it listens to, what is selected, and where things go on the screen."""

from collections.abc import Callable, Iterable

import pygame
from pygame.typing import ColorLike, Point

from . import keys, style
from .hints import draw_hints
from .journal import Journal
from .markers import Markers
from .overlay import Overlay, tag_for
from .panel import Panel
from .subject import Machine, Source, Subject, present_subjects
from .time_control import TimeControl

HINTS = {"F1": "close", "Tab": "select"}
CLEARANCE = 16  # the panel changes sides when the first subject comes this near
STATUS_PADDING = 4
LEAST_WIDTH_FOR_LIST = 240  # with less, the tags of machines with no box would cover the panel


class Inspector:
    """An overlay that shows state machines at work. Call `handle` and `draw` from the main loop.

    Each source is a machine, a `Subject`, or a function that returns one, or all that are present.
    The first machine is selected until the user picks another.

    `clock` gives the game's tick, so that changes undone by a rewind leave the list.
    `outlines` is given the part of the world that is on screen, and returns lines to draw there.
    """

    def __init__(
        self,
        *sources: Source,
        time_control: TimeControl | None = None,
        clock: Callable[[], int] = lambda: 0,
        outlines: Callable[[pygame.Rect], Iterable[tuple[ColorLike, Point, Point]]] | None = None,
    ) -> None:
        self.is_open = False
        self.time_control = time_control
        # Wrapped now, so that a mistake shows at once and not at the first F1.
        self._sources = [
            each if callable(each) or isinstance(each, Subject) else Subject(each)
            for each in sources
        ]
        self._clock = clock
        self._outlines = outlines
        self._subjects: list[Subject] = []
        self._journals: dict[Machine, Journal] = {}
        self._chosen: Machine | None = None
        self._panel: Panel | None = None
        self._is_on_left = True
        # From the last picture, for Tab and the mouse.
        self._panel_area = pygame.Rect()
        self._markers: Markers | None = None

    @property
    def selected(self) -> Machine | None:
        """The machine in the panel: the chosen one while it is present, or else the first."""
        return self._chosen if self._chosen in self._journals else self._first()

    def toggle(self) -> None:
        self.is_open = not self.is_open
        if self.is_open:
            self.refresh()
            return
        self._listen_to([])
        self._chosen = None
        self._panel = None
        self._markers = None
        if self.time_control:
            self.time_control.close()

    def refresh(self) -> None:
        """Ask the sources who is present, and forget changes that a rewind has undone.

        `draw` does this. Call it yourself after going back in time, before playing forward again.
        """
        if self.is_open:
            self._listen_to(list(present_subjects(self._sources)))
            for journal in self._journals.values():
                journal.forget_future()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was used."""
        if keys.OPEN.is_pressed_in(event):
            self.toggle()
            return True
        if not self.is_open:
            return False
        if keys.SELECT.is_pressed_in(event):
            return self._press_tab(event.dict.get("mod", 0))
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._click(event.pos)
        if event.type == pygame.MOUSEWHEEL and self._panel:
            self._panel.scroll(-event.y)
            return True
        return self.time_control is not None and self.time_control.handle(event)

    def draw(self, surface: pygame.Surface, camera: Point = (0, 0), zoom: float = 1) -> None:
        """`camera` is the place in the world of the surface's top left corner.

        `zoom` is for a game that enlarges its picture before the inspector is drawn over it.
        """
        if not self.is_open:
            return
        self.refresh()
        overlay = Overlay(surface)
        markers = Markers(overlay, camera, zoom)
        self._markers = markers
        if self._outlines:
            markers.draw_outlines(self._outlines(markers.view()))
        markers.draw_boxes(self._subjects, self.selected)

        time_hints = self.time_control.hints() if self.time_control else {}
        free = overlay.area.copy()
        free.height -= draw_hints(overlay, HINTS | time_hints)
        self._draw_panel(overlay, markers, free)
        if free.width >= LEAST_WIDTH_FOR_LIST:
            markers.draw_list(self._boxless(), self.selected, free, on_left=not self._is_on_left)
        self._draw_status(overlay)

    # Listening

    def _listen_to(self, subjects: list[Subject]) -> None:
        """Keep a journal of each of their machines, and close the journals of all others."""
        self._subjects = subjects
        earlier = self._journals
        self._journals = {}
        for subject in subjects:
            for machine in subject.machines:
                if machine not in self._journals:
                    journal = earlier.pop(machine, None)
                    self._journals[machine] = journal or Journal(machine, self._clock)
        for journal in earlier.values():
            journal.close()

    def _first(self) -> Machine | None:
        return next(iter(self._journals), None)

    def _boxless(self) -> list[Machine]:
        return [
            each for subject in self._subjects if subject.box is None for each in subject.machines
        ]

    # Selecting

    def _press_tab(self, modifiers: int) -> bool:
        if modifiers & pygame.KMOD_ALT:  # on the way to another window
            return False
        if order := self._tab_order():
            step = -1 if modifiers & pygame.KMOD_SHIFT else 1
            index = order.index(self.selected) + step if self.selected in order else 0
            self._chosen = order[index % len(order)]
        return True

    def _tab_order(self) -> list[Machine | None]:
        """The first machine, those on screen from left to right, then those with no box."""
        boxes = self._markers.boxes if self._markers else {}
        on_screen = sorted(boxes, key=lambda machine: boxes[machine].centerx)
        order = dict.fromkeys([self._first(), *on_screen, *self._boxless()])
        return [machine for machine in order if machine in self._journals]

    def _click(self, position: Point) -> bool:
        """Select what is there. Returns whether the click hit anything of the inspector's."""
        if self._markers is None:
            return False
        if self._panel_area.collidepoint(position):
            return True
        machine = self._markers.machine_at(position)
        if machine is not None:
            self._chosen = machine
        return machine is not None

    # Drawing

    def _draw_panel(self, overlay: Overlay, markers: Markers, free: pygame.Rect) -> None:
        if self.selected is None:
            self._panel_area = pygame.Rect()
            return
        journal = self._journals[self.selected]
        if self._panel is None or not self._panel.was_made_for(journal, free.size):
            self._panel = Panel(journal, free.size)

        left = pygame.Rect(0, 0, self._panel.width, self._panel.height)
        right = left.move_to(right=free.right)
        here, there = (left, right) if self._is_on_left else (right, left)
        if self._covered_by(here, markers) > self._covered_by(there, markers):
            self._is_on_left = not self._is_on_left
            here = there

        picture = self._panel.picture()
        overlay.paste(picture, here)
        self._panel_area = overlay.enlarge(here.move_to(height=picture.height))

    def _covered_by(self, panel: pygame.Rect, markers: Markers) -> list[bool]:
        """Whether a panel there would cover the first subject, and whether the selected one.

        Lists compare from their first item, so keeping the first subject in view matters most.
        """
        near = panel.inflate(2 * CLEARANCE, 2 * CLEARANCE)
        wanted = [each for each in (self._first(), self.selected) if each in markers.boxes]
        return [near.colliderect(markers.boxes[machine]) for machine in wanted if machine]

    def _draw_status(self, overlay: Overlay) -> None:
        status = self.time_control.status() if self.time_control else ""
        if not status:
            return
        panel_width = overlay.shrink(self._panel_area).width
        middle = overlay.area.centerx + (panel_width if self._is_on_left else -panel_width) // 2
        tag = tag_for(status).inflate(STATUS_PADDING, STATUS_PADDING)
        tag.midtop = (middle, STATUS_PADDING)
        overlay.draw_tag(status, tag.clamp(overlay.area), style.BACKGROUND, style.ACTIVE)
