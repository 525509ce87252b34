"""A world as the player sees it."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.maps.drawing.painter import MapPainter
from game.engine.simulation import Entity, Event
from game.engine.units import TICK
from game.tiled import Scenery
from game.view import actors
from game.view.ambience import draw_sky, draw_weather
from game.view.camera import Camera, between
from game.view.canvas import HEIGHT, INK, WIDTH
from game.view.feedback import EMBER_TRAIL, FEEDBACK, STEAM_TRAIL
from game.view.hud import draw_hud
from game.view.panels import bubble
from game.view.particles import Particles
from game.view.sprites import Frame, load_sheets, sheet
from game.view.text import with_keys
from game.view.wipes import draw_iris
from game.world.events import Cue
from game.world.hero.tuning import RESTART_TIME
from game.world.world import World

MARGIN = 64  # sprites reach this far beyond their boxes, and cues this far off screen still count
FLASH_TICKS, STRETCH_TICKS, IRIS_TICKS = 5, 9, 20
SPEECH_WIDTH = 190


class Style(NamedTuple):
    """The player's choices that change the picture."""

    labels: Mapping[str, str]  # the key or button for each action
    shake: bool = True
    flashing: bool = True


class Scene:
    def __init__(self, world: World, scenery: Scenery) -> None:
        self.world = world
        self.camera = Camera(world)
        self.freeze = 0  # ticks of hit-stop that are still due
        self.noticed: list[Event] = []  # the last tick's cues that were on or near the screen
        load_sheets()
        self._painter = MapPainter(scenery)
        self._particles = Particles()
        self._ticks = self._overtime = self._iris = 0
        self._flashes: dict[str, int] = {}  # by entity name: the tick it began
        self._stretches: dict[str, tuple[int, float]] = {}
        self._before = self._now = self._places()

    # One of these a tick

    def follow(self) -> None:
        """The world has stepped."""
        self._before, self._now = self._now, self._places()
        self.camera.follow()
        if any(event.cue == Cue.RESPAWN for event in self.world.events):
            self.cut()
            self._iris = IRIS_TICKS
        self.noticed = [event for event in self.world.events if self._is_near(event)]
        self._advance()
        for event in self.noticed:
            self._react(event)
        self._trail()

    def hold(self) -> None:
        """Everything stands still."""
        self._before, self.noticed = self._now, []
        self.camera.hold()

    def linger(self) -> None:
        """The run is over, but its last animations play out."""
        self.hold()
        self._overtime += 1
        self._advance()

    def cut(self) -> None:
        """The world has jumped to another place or time."""
        self._before = self._now = self._places()
        self.freeze = self._overtime = self._iris = 0
        self._flashes, self._stretches, self.noticed = {}, {}, []
        self._particles.clear()
        self.camera.cut()

    def _places(self) -> dict[Entity, tuple[int, int]]:
        return {entity: (entity.x, entity.y) for entity in self.world.roster.awake}

    def _is_near(self, event: Event) -> bool:
        view = Rect(self.camera.position(shakes=False), (WIDTH, HEIGHT))
        return view.inflate(2 * MARGIN, 2 * MARGIN).collidepoint(event.x, event.y)

    def _advance(self) -> None:
        now = self._ticks = self._ticks + 1
        self._iris = max(self._iris - 1, 0)
        self._particles.update()
        self._flashes = {k: tick for k, tick in self._flashes.items() if now - tick < FLASH_TICKS}
        self._stretches = {k: v for k, v in self._stretches.items() if now - v[0] < STRETCH_TICKS}

    def _react(self, event: Event) -> None:
        if feedback := FEEDBACK.get(event.cue):
            for burst in feedback.bursts:
                self._particles.add(burst, event.x, event.y, event.facing)
            self.freeze = max(self.freeze, feedback.freeze)
            self.camera.shake(feedback.shake)
            if feedback.flash:
                self._flashes[event.source] = self._ticks
            if feedback.stretch:
                self._stretches[event.source] = self._ticks, feedback.stretch

    def _trail(self) -> None:
        hero = self.world.hero
        if (
            hero.is_alive()
            and hero.controller.is_upright()
            and self._ticks % (9 if hero.velocity_x else 40) == 0
        ):
            self._particles.add(STEAM_TRAIL, hero.x, hero.y, hero.facing)
        if self.world.ember.ticks_left and self._ticks % 4 == 0:
            self._particles.add(EMBER_TRAIL, hero.x, hero.y, hero.facing)

    # Drawing

    def draw(self, canvas: Surface, style: Style, blend: float = 1, earlier_score: int = 0) -> None:
        """`blend` is how far the picture is from the tick before the last to the last."""
        self.draw_world(canvas, style, blend)
        draw_hud(canvas, self.world, earlier_score)
        self._draw_speech(canvas, style, blend)

    def draw_world(self, canvas: Surface, style: Style, blend: float = 1) -> None:
        left, top = self.camera.position(blend, style.shake)
        seconds = (self.world.ticks + self._overtime) * TICK
        if not self._painter.has_backdrop:
            draw_sky(canvas, left)
        weather = partial(draw_weather, canvas, self.world.level.weather, left, top, seconds)
        self._painter.draw_behind(canvas, left, top, seconds, weather)
        self._draw_entities(canvas, self._on_screen(left, top), style, blend)
        self._particles.draw(canvas, left, top)
        self._painter.draw_in_front(canvas, left, top, seconds)
        self._draw_darkness(canvas, left, top)

    def _draw_entities(
        self, canvas: Surface, entities: list[Entity], style: Style, blend: float
    ) -> None:
        left, top = self.camera.position(blend, style.shake)
        for entity in entities:
            x, y = place = entity.x, entity.y
            if (before := self._before.get(entity, place)) != place:
                x, y = between(before[0], x, blend), between(before[1], y, blend)
            self._frame(entity, style).draw(canvas, x - left, y - top)

    def _on_screen(self, left: int, top: int) -> list[Entity]:
        """Back to front: things that stay put, then those that move, then the hero."""
        world, middle, reach = self.world, left + WIDTH // 2, WIDTH // 2 + MARGIN
        seen = [
            entity
            for entity in (*world.roster.others, *world.roster.platforms)
            if abs(entity.x - middle) < reach + entity.half_width
            and top - MARGIN < entity.y < top + HEIGHT + MARGIN
        ]
        seen.sort(key=lambda entity: (entity.x, entity.y) != entity.home)
        return [*seen, world.hero]

    def _frame(self, entity: Entity, style: Style) -> Frame:
        hero = self.world.hero
        if entity is hero and self.world.outcome == "won":
            return sheet(hero.kind)["cheer"].at(self._overtime, hero.facing)
        frame = actors.frame_of(entity, self._overtime)
        if entity.name in self._stretches and not (entity is hero and hero.controller.is_low()):
            began, stretch = self._stretches[entity.name]
            frame = actors.squashed(frame, stretch * (1 - (self._ticks - began) / STRETCH_TICKS))
        if entity.name in self._flashes:
            return actors.whitened(frame) if style.flashing else frame
        if entity is hero and hero.invulnerable:
            return frame if style.flashing and hero.invulnerable // 4 % 2 else actors.faded(frame)
        return frame

    def _draw_darkness(self, canvas: Surface, left: int, top: int) -> None:
        grid, hero = self.world.terrain.grid, self.world.hero
        if grid.left > left:  # beside a map that is narrower than the canvas
            canvas.fill(INK, (0, 0, grid.left - left, HEIGHT))
            canvas.fill(INK, (grid.right - left, 0, WIDTH, HEIGHT))
        closed = self._iris
        if not hero.is_alive():
            closed = hero.ticks_in_state + IRIS_TICKS + 1 - round(RESTART_TIME / TICK)
        if closed > 0:
            draw_iris(canvas, hero.x - left, min(hero.y - top - 12, HEIGHT), closed / IRIS_TICKS)

    def _draw_speech(self, canvas: Surface, style: Style, blend: float) -> None:
        """Only the nearest speaker, so that bubbles never overlap."""
        hero = self.world.hero
        if speakers := [entity for entity in self.world.roster.others if entity.speech().strip()]:
            entity = min(speakers, key=lambda each: abs(each.x - hero.x))
            left, top = self.camera.position(blend, style.shake)
            image = bubble(with_keys(entity.speech(), style.labels), SPEECH_WIDTH)
            area = image.get_rect(midbottom=(entity.x - left, entity.y - top - 42))
            area.clamp_ip(4, 24, WIDTH - 8, HEIGHT - 28)
            canvas.blit(image, area)
            canvas.set_clip(area)  # the hero passes in front of it
            self._draw_entities(canvas, [hero], style, blend)
            canvas.set_clip(None)
