"""The inspector: what is selected, whom it listens to, and where things go on the canvas."""

from typing import Any

import pygame

from game.engine.physics import Box
from game.engine.simulation import Entity
from game.fsm import StateMachine
from game.inspector import style
from game.inspector.journal import Journal
from game.inspector.panel import WIDTH, Panel
from game.inspector.style import width_of, write
from game.view.canvas import Colour
from game.world.world import World

Machine = StateMachine[Any]

BAR_HEIGHT = 9
TAG_HEIGHT = 7
ELBOW_ROOM = 16  # the panel changes sides when the hero comes this near
HINTS = {
    "F1": "close",
    "Tab": "select",
    "F2": "freeze",
    "F3": "step back",
    "F4": "step forward",
    "F5": "slow",
    "hold Backspace": "rewind",
}


class Inspector:
    def __init__(self, ui_machine: Machine) -> None:
        self.is_open = False
        self._ui = ui_machine
        self._world: World | None = None
        self._entities: tuple[Entity, ...] = ()
        self._journals: dict[Machine, Journal] = {}
        self._chosen: Machine | None = None
        self._panel: Panel | None = None
        self._is_on_left = True
        # From the last picture, for Tab and the mouse.
        self._panel_area = pygame.Rect()
        self._places: dict[Machine, list[pygame.Rect]] = {}

    @property
    def selected(self) -> Machine:
        """The machine in the panel: the chosen one while it exists, or else the hero's."""
        if self._chosen is not None and self._chosen in self._journals:
            return self._chosen
        return self._world.hero.machine if self._world else self._ui

    def toggle(self) -> None:
        self.is_open = not self.is_open
        if self.is_open:
            self._journals[self._ui] = Journal(self._ui, lambda: 0)  # screens are never rewound
            return
        for journal in self._journals.values():
            journal.close()
        self._world, self._entities, self._journals = None, (), {}
        self._chosen, self._panel, self._places = None, None, {}

    def watch(self, world: World | None) -> None:
        """Call before each tick. The world may be a new one, or have been rewound."""
        if not self.is_open:
            return
        self._world = world
        entities = world.entities if world else ()
        if entities is not self._entities:
            self._entities = entities
            machines = {entity.machine for entity in entities}
            for gone in self._journals.keys() - machines - {self._ui}:
                self._journals.pop(gone).close()
            for new in machines - self._journals.keys():
                self._journals[new] = Journal(new, self._tick)
        for journal in self._journals.values():
            journal.forget_future()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was used."""
        if not self.is_open:
            return False
        if event.type == pygame.KEYDOWN and getattr(event, "scancode", 0) == pygame.KSCAN_TAB:
            held = getattr(event, "mod", 0)
            if held & pygame.KMOD_ALT:  # on the way to another window
                return False
            self._select_next(-1 if held & pygame.KMOD_SHIFT else 1)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._click(event.pos)
        return False

    def draw(self, canvas: pygame.Surface, camera_x: float, camera_y: float, status: str) -> None:
        """The camera is the map position of the canvas's top left corner."""
        if not self.is_open:
            return
        self.watch(self._world)  # the tick or a rewind may have changed who is there
        self._draw_entities(canvas, round(camera_x), round(camera_y))
        self._draw_panel(canvas)
        self._draw_bar(canvas)
        if status:
            middle = (canvas.width + (WIDTH if self._is_on_left else -WIDTH)) // 2
            tag = _tag_for(status).inflate(4, 4).move_to(midtop=(middle, 4))
            _draw_tag(canvas, status, tag, style.GROUND, style.ACTIVE)

    def _tick(self) -> int:
        return self._world.ticks if self._world else 0

    # Selecting

    def _select_next(self, step: int) -> None:
        order = [machine for machine in self._places if machine in self._journals] or [self._ui]
        index = order.index(self.selected) + step if self.selected in order else 0
        self._chosen = order[index % len(order)]

    def _click(self, position: tuple[int, int]) -> bool:
        if self._panel_area.collidepoint(position):
            return True
        hits = [
            (area.width * area.height, machine)
            for machine, areas in self._places.items()
            for area in areas
            if area.collidepoint(position)
        ]
        if hits:
            self._chosen = min(hits, key=lambda hit: hit[0])[1]  # a small one in front of a big one
        return bool(hits)

    # Drawing

    def _draw_entities(self, canvas: pygame.Surface, camera_x: int, camera_y: int) -> None:
        def on_canvas(box: Box) -> pygame.Rect:
            left, top, right, bottom = box
            return pygame.Rect(left - camera_x, top - camera_y, right - left, bottom - top)

        screen, hero = canvas.get_rect(), self._world and self._world.hero
        visible = [each for each in self._entities if screen.colliderect(on_canvas(each.box))]
        visible.sort(key=lambda entity: (entity is not hero, entity.x))
        self._places = {}
        tags: list[pygame.Rect] = []
        for entity in visible:
            box = on_canvas(entity.box)
            colour = style.ACTIVE if entity.machine is self.selected else style.OPEN
            pygame.draw.rect(canvas, colour, box, 1)
            if attack := entity.attack_box():
                pygame.draw.rect(canvas, style.ATTACK, on_canvas(attack), 1)
            tag = _tag_for(entity.state).move_to(midbottom=(box.centerx, box.top - 2)).clamp(screen)
            while tag.collidelist(tags) >= 0:
                tag.y -= TAG_HEIGHT + 1
            tags.append(tag)
            self._places[entity.machine] = [box.inflate(4, 4), tag]
        for entity, tag in zip(visible, tags, strict=True):
            self._draw_label(canvas, entity.machine, entity.state, tag)

    def _draw_panel(self, canvas: pygame.Surface) -> None:
        journal = self._journals[self.selected]
        if self._panel is None or self._panel.journal is not journal:
            self._panel = Panel(journal, canvas.height - BAR_HEIGHT)
        left = pygame.Rect(0, 0, WIDTH, self._panel.height)
        right = left.move_to(right=canvas.width)
        here, there = (left, right) if self._is_on_left else (right, left)
        if self._hides(here) > self._hides(there):
            self._is_on_left, here = not self._is_on_left, there
        self._panel_area = canvas.blit(self._panel.picture(), here)

    def _hides(self, area: pygame.Rect) -> list[bool]:
        """Whether a panel there would cover the hero and, which matters less, the selection."""
        wanted = [self._world.hero.machine, self.selected] if self._world else []
        area = area.inflate(2 * ELBOW_ROOM, 2 * ELBOW_ROOM)
        return [area.collidelist(self._places.get(each, [])[:1]) >= 0 for each in wanted]

    def _draw_bar(self, canvas: pygame.Surface) -> None:
        bar = pygame.Rect(0, canvas.height - BAR_HEIGHT, canvas.width, BAR_HEIGHT)
        canvas.fill(style.GROUND, bar)
        x = 3
        for key, action in HINTS.items():
            x = write(canvas, key, x, bar.top + 2, style.TEXT)
            x = write(canvas, action, x, bar.top + 2, style.QUIET) + 4
        text = f"{self._ui.name}: {getattr(self._ui.current, 'name', '')}"
        tag = _tag_for(text).move_to(midright=(bar.right - 1, bar.centery))
        self._draw_label(canvas, self._ui, text, tag)
        self._places[self._ui] = [tag]

    def _draw_label(
        self, canvas: pygame.Surface, machine: Machine, text: str, tag: pygame.Rect
    ) -> None:
        if machine is self.selected:
            _draw_tag(canvas, text, tag, style.GROUND, style.ACTIVE)
        else:
            _draw_tag(canvas, text, tag, style.OPEN, style.GROUND)


def _tag_for(text: str) -> pygame.Rect:
    return pygame.Rect(0, 0, width_of(text, WIDTH) + 2, TAG_HEIGHT)


def _draw_tag(
    canvas: pygame.Surface, text: str, tag: pygame.Rect, ink: Colour, ground: Colour
) -> None:
    canvas.fill(ground, tag.clip(canvas.get_rect()))
    write(canvas, text, tag.centerx - width_of(text, WIDTH) // 2, tag.centery - 2, ink, WIDTH)
