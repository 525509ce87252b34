"""A simulation as the player sees and hears it."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect, Surface

from .camera import Camera
from .effects import Effects, Feedback
from .maps.drawing.painter import MapPainter
from .maps.scenery import Scenery
from .motion import Motion, Point
from .physics.box import overlapping
from .simulation import Actor, Entity, Event, Simulation
from .sound import Speaker
from .sprites import Frame, Sprites, stand_in
from .surfaces import DARK
from .units import TICK

World = TypeVar("World", bound=Simulation)

CUE_MARGIN = 64  # cues this far off screen still count
SPRITE_MARGIN = 8  # a squash, or drawing between ticks, may take a picture this much further
EDGE = 8  # of a platform's or a door's picture: the part that is not repeated to fill its box


class Style(NamedTuple):
    """The player's choices that change the picture."""

    labels: Mapping[str, str] = {}  # the key or button for each action
    shake: bool = True
    flashing: bool = True


DEFAULT_STYLE = Style()


class Scene(Generic[World]):
    """Draws a world: its map, each entity from the sheet named after its kind, and effects.

    `feedback` says how each cue looks. Its particles come from the sheet called `effects`.
    """

    def __init__(
        self,
        world: World,
        scenery: Scenery,
        sprites: Sprites,
        feedback: Mapping[str, Feedback],
        view_size: Point,
    ) -> None:
        sprites.load_all()
        self.world = world
        self.painter = MapPainter(scenery)
        self.camera = Camera(view_size, world.terrain.grid)
        self.effects = Effects(sprites["effects"], self.camera)
        self.motion = Motion()
        self.noticed: list[Event] = []  # the last tick's cues that were on or near the screen
        self.shown: list[Entity] = []  # those on screen in the last frame
        self.overtime = 0  # ticks since the world stopped
        self._sprites = sprites
        self._margins = {name: reach + SPRITE_MARGIN for name, reach in sprites.reaches().items()}
        self._widest_margin = max(self._margins.values(), default=SPRITE_MARGIN)
        self._feedback = feedback
        self._view_size = view_size
        self.cut()

    # One of these a tick

    def follow(self) -> None:
        """The world has stepped."""
        self.motion.follow(self.world.roster.awake)
        if self.world.restarted_at == self.world.ticks:
            self.cut()
        self.aim_camera()
        self.effects.update()
        self.noticed = [each for each in self.world.events if self._is_near_view(each)]
        for event in self.noticed:
            if feedback := self._feedback.get(event.cue):
                self.effects.play(feedback, event.x, event.y, event.facing, event.source)

    def hold(self) -> None:
        """Everything stands still."""
        self.motion.hold()
        self.camera.hold()
        self.noticed = []

    def linger(self) -> None:
        """The world has stopped, but its last animations play out."""
        self.hold()
        self.overtime += 1
        self.effects.update()

    def cut(self) -> None:
        """The world has jumped to another place or time."""
        player = self.world.player
        self.motion.cut(self.world.roster.awake)
        self.camera.cut((player.x, player.y))
        self.effects.clear()
        self.noticed = []
        self.overtime = 0

    def aim_camera(self) -> None:
        player = self.world.player
        if player.is_alive():
            grounded = player.controller.on_ground
            self.camera.follow(
                (player.x, player.y), grounded=grounded, velocity_y=player.velocity_y
            )
        else:
            self.camera.hold()

    def play_sounds(self, speaker: Speaker) -> None:
        """Each cue of the last tick plays the sound of its name, once, from its side."""
        places = {event.cue: event.x for event in self.noticed}
        for cue, x in places.items():
            view = Rect(self.camera.position(), self._view_size)
            speaker.play(cue, pan=(x - view.centerx) / view.width)

    # Drawing

    def draw_world(self, canvas: Surface, blend: float = 1, style: Style = DEFAULT_STYLE) -> None:
        """`blend` runs from 0, the tick before the last, to 1, the last."""
        left, top = self.camera.position(blend, style.shake)
        seconds = (self.world.ticks + self.overtime) * TICK
        self.draw_behind(canvas, left, top, seconds)
        self.shown = self.on_screen(left, top)
        for entity in self.shown:
            if entity.is_visible:
                x, y = self.feet_of(entity, blend)
                self.frame_of(entity, style).draw(canvas, x - left, y - top)
        self.effects.particles.draw(canvas, left, top)
        self.painter.draw_in_front(canvas, left, top, seconds)
        grid = self.world.terrain.grid
        if grid.left > left:  # beside a map that is narrower than the view
            canvas.fill(DARK, (0, 0, grid.left - left, canvas.height))
            canvas.fill(DARK, (grid.right - left, 0, canvas.width, canvas.height))

    def draw_behind(self, canvas: Surface, left: int, top: int, seconds: float) -> None:
        if not self.painter.has_backdrop:
            canvas.fill(DARK)
        self.painter.draw_behind(canvas, left, top, seconds)

    def on_screen(self, left: int, top: int) -> list[Entity]:
        """Back to front: things that stay put, then those that move, then the player."""
        roster = self.world.roster
        right = left + self._view_size[0]
        bottom = top + self._view_size[1]
        widest = self._widest_margin
        others = roster.others + roster.platforms
        seen = []
        for it in overlapping(others, left - widest, top - widest, right + widest, bottom + widest):
            margin = self._margins.get(it.kind, SPRITE_MARGIN)
            across = it.half_width + margin
            is_across = left - across < it.x < right + across
            if is_across and top - margin < it.y < bottom + it.height + margin:
                seen.append(it)
        seen.sort(key=lambda entity: (entity.x, entity.y) != entity.home)
        return [*seen, self.world.player]

    def feet_of(self, entity: Entity, blend: float) -> Point:
        """On a slope a box rests on its corner, so its picture is lowered to the ground."""
        x, y = self.motion.position(entity, blend)
        return (x, y + entity.foot_drop()) if isinstance(entity, Actor) else (x, y)

    def frame_of(self, entity: Entity, style: Style = DEFAULT_STYLE) -> Frame:
        """Its pose, with any squash or flash."""
        return self.effects.applied(entity.name, self.pose_of(entity), style.flashing)

    def pose_of(self, entity: Entity) -> Frame:
        """The picture follows the current state and its timer, and nothing else."""
        animation = self._sprites.animation(entity.kind, entity.machine, entity.variant())
        if animation is None:
            return stand_in(2 * entity.half_width, entity.height)
        frame = animation.at(entity.ticks_in_state + self.overtime, entity.facing)
        if entity.is_platform and (2 * entity.half_width, entity.height) != entity.size:
            usual_width, usual_height = entity.size
            extra_width = 2 * entity.half_width - usual_width
            return frame.enlarged(extra_width, entity.height - usual_height, EDGE)
        return frame

    def _is_near_view(self, event: Event) -> bool:
        view = Rect(self.camera.position(shakes=False), self._view_size)
        return view.inflate(2 * CUE_MARGIN, 2 * CUE_MARGIN).collidepoint(event.x, event.y)
