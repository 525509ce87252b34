"""A platformer's camera: it looks ahead, ignores a jump, shakes, and stays inside the map.

camera = Camera(view_size, bounds)
camera.follow((hero.x, hero.y), grounded=hero.on_ground)    # once a tick
left, top = camera.position(blend)                          # when drawing
"""

import math
from typing import NamedTuple, Protocol

from .motion import Point, between

LOOK_AHEAD = 40  # pixels
LOOK_AHEAD_RATE = 0.3  # pixels gained for each pixel that the target runs
LEAD_SPEED = 3  # pixels a tick, at most
SIDE_MARGIN = 40  # the target never comes nearer than this to the left or right edge

# Where the target's feet are, as a share of the view's height.
REST_HEIGHT = 2 / 3
DEAD_ZONE_TOP = 0.4  # a jump moves the camera only once it passes this
HIGHEST_FEET = 1 / 3  # these two hold however fast the target moves
LOWEST_FEET = 0.76

LOOK_DOWN = 64  # pixels
HEADROOM = 48  # pixels above the target's feet that stay in view, in a room taller than the view
LONG_FALL = 16  # pixels below the resting place
FALL_LOOK_AHEAD = 0.25  # seconds of a long fall that are shown in advance
EASE = 0.1  # the share of a gap that closes in a tick

MOST_SHAKE = 4  # pixels
SHAKE_DECAY = 0.2  # pixels a tick
SHAKE_RATE_X = 1.1  # radians a tick
SHAKE_RATE_Y = 0.8


class Edges(Protocol):
    """Any rectangle, such as a `pygame.Rect` or a `Box`."""

    @property
    def left(self) -> int: ...
    @property
    def top(self) -> int: ...
    @property
    def right(self) -> int: ...
    @property
    def bottom(self) -> int: ...


class _Framing(NamedTuple):
    """Where the camera is on one tick. Its x is relative to the target, to avoid jitter."""

    target_x: int
    lead: int
    top: int


class Camera:
    """The part of a map that is on screen, in whole pixels."""

    def __init__(self, view_size: Point, bounds: Edges) -> None:
        self._width, self._height = view_size
        self._bounds = bounds
        self._highest_feet = round(self._height * HIGHEST_FEET)
        self._lowest_feet = round(self._height * LOWEST_FEET)
        self._resting_feet = round(self._height * REST_HEIGHT)
        self._lead = 0.0  # how far the middle of the view is to the right of the target
        self._shake = 0.0
        self._ticks = 0
        self._is_in_long_fall = False
        self.cut((bounds.left, bounds.top))
        self._has_target = False

    def cut(self, target: Point) -> None:
        """Jump straight to the target, which is the point between its feet."""
        self._x, self._y = target
        self._has_target = True
        self._was_grounded = False
        self._top = self._top_inside(self._y - self._resting_feet)
        self._now = _Framing(self._x, round(self._lead), self._top)
        self._before = self._now

    def follow(
        self,
        target: Point,
        *,
        grounded: bool = True,
        velocity_y: float = 0,
        look_down: bool = False,
        focus_x: float | None = None,
        keep_in_view: Edges | None = None,
    ) -> None:
        """One tick. With `focus_x` it leans towards that place, instead of looking ahead."""
        if not self._has_target:
            self.cut(target)
        self.hold()
        x, y = target
        self._move_lead(x, focus_x, keep_in_view)
        if grounded and self._was_grounded and self._y - self._top == self._resting_feet:
            self._top += y - self._y  # ride a lift in step
        feet = self._wanted_feet(y - self._top, grounded, velocity_y, look_down)
        self._move_top(y, y - feet, keep_in_view)
        self._x, self._y = target
        self._was_grounded = grounded
        self._now = _Framing(x, round(self._lead), self._top)

    def show_room(self, target: Point, room: Edges) -> None:
        """One tick, in place of `follow`: come to rest on a room that is no wider than the view."""
        left, _ = self.position(shakes=False)
        self.hold()
        self._x, self._y = target
        middle = _eased(left + self._width // 2, (room.left + room.right) // 2)
        self._lead = middle - self._x
        wanted = min(room.bottom - self._lowest_feet, self._y - HEADROOM)
        self._top = self._top_inside(_eased(self._top, wanted))
        self._was_grounded = False
        self._now = _Framing(self._x, round(self._lead), self._top)

    def hold(self) -> None:
        """A tick passes in which nothing moves."""
        self._before = self._now
        self._ticks += 1
        self._shake = max(self._shake - SHAKE_DECAY, 0)

    def shake(self, pixels: float) -> None:
        self._shake = _clamp(pixels, self._shake, MOST_SHAKE)

    def position(self, blend: float = 1, shakes: bool = True) -> Point:
        """The view's top left in map pixels, `blend` of the way through the last tick."""
        before = self._before
        now = self._now
        middle = between(before.target_x, now.target_x, blend)
        middle += between(before.lead, now.lead, blend)
        left = middle - self._width // 2
        top = between(before.top, now.top, blend)
        if shakes:
            time = self._ticks + blend
            left += round(self._shake * math.sin(time * SHAKE_RATE_X))
            top += round(self._shake * math.cos(time * SHAKE_RATE_Y))
        return self._left_inside(left), self._top_inside(top)

    def _move_lead(self, x: int, focus_x: float | None, keep_in_view: Edges | None) -> None:
        half_width = self._width // 2
        if focus_x is None:
            gained = (x - self._x) * LOOK_AHEAD_RATE
            wanted = _clamp(self._lead + gained, -LOOK_AHEAD, LOOK_AHEAD)
        else:
            wanted = focus_x - x
        if keep_in_view:
            least = keep_in_view.right - half_width - x
            most = keep_in_view.left + half_width - x
            wanted = _clamp(wanted, least, most)
        wanted = _clamp(wanted, SIDE_MARGIN - half_width, half_width - SIDE_MARGIN)
        self._lead = _clamp(wanted, self._lead - LEAD_SPEED, self._lead + LEAD_SPEED)

    def _wanted_feet(self, feet: int, grounded: bool, velocity_y: float, look_down: bool) -> int:
        """How far down the view the target's feet belong."""
        rest = self._resting_feet
        is_far_down = self._is_in_long_fall or feet > rest + LONG_FALL
        self._is_in_long_fall = velocity_y > 0 and is_far_down
        if grounded:
            return rest - LOOK_DOWN if look_down else rest
        if self._is_in_long_fall:
            return rest - round(velocity_y * FALL_LOOK_AHEAD)
        return round(_clamp(feet, self._height * DEAD_ZONE_TOP, rest))

    def _move_top(self, y: int, wanted: float, keep_in_view: Edges | None) -> None:
        if keep_in_view:
            wanted = _clamp(wanted, keep_in_view.bottom - self._height, keep_in_view.top)
        top = _clamp(_eased(self._top, wanted), y - self._lowest_feet, y - self._highest_feet)
        self._top = self._top_inside(round(top))

    def _left_inside(self, left: int) -> int:
        """A map narrower than the view is centred."""
        least = self._bounds.left
        most = self._bounds.right - self._width
        return (least + most) // 2 if most < least else min(max(left, least), most)

    def _top_inside(self, top: int) -> int:
        """A map lower than the view stands on its bottom edge."""
        return min(max(top, self._bounds.top), self._bounds.bottom - self._height)


def _eased(now: int, wanted: float) -> int:
    gap = wanted - now
    return now + int(math.copysign(math.ceil(abs(gap) * EASE), gap))


def _clamp(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
