"""What every entity has: a box, settings and a state machine."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from game.fsm import StateMachine
from game.world.events import Cue, Event
from game.world.level import Spawn
from game.world.settings import read_settings
from game.world.units import TICK, TICKS_PER_SECOND

if TYPE_CHECKING:
    from game.world.hero.hero import Hero
    from game.world.world import World

SUNK_DEPTH = 4  # an object this far into a floor was meant to stand on it


class Box(NamedTuple):
    """Right and bottom are exclusive."""

    left: int
    top: int
    right: int
    bottom: int


class Entity:
    """A subclass names its `kind` and `size`, then builds and starts `machine` in `__init__`.

    Keep its data in attributes of the entity, not of its states, and replace values rather than
    change them in place (tuples, not lists). Rewinding and the solver then work by themselves.
    """

    kind: ClassVar[str]
    size: ClassVar[tuple[int, int]]  # an even width, so that it mirrors exactly
    is_platform: ClassVar[bool] = False  # it moves before the hero, and blocks while `is_solid`
    follows_path: ClassVar[bool] = False  # drawn as a polyline, it starts at the first point
    locks_exit: ClassVar[bool] = False

    @dataclass(frozen=True)
    class Settings:
        """The properties that a map may give it, with their defaults."""

    def __init__(self, world: "World", spawn: Spawn) -> None:
        self.world = world
        self.name = spawn.name
        self.settings = read_settings(self.Settings, spawn.properties)
        self.x, self.y = self.home = spawn.x, spawn.y  # the bottom centre
        self.half_width, self.height = self.size[0] // 2, self.size[1]
        self.facing = 1
        self.machine: StateMachine[Any] = StateMachine(self, name=spawn.name)

    def __repr__(self) -> str:
        return f"<{self.name} {self.state} at {self.x}, {self.y}>"

    @property
    def state(self) -> str:
        """The innermost state's name."""
        current = self.machine.current
        return current.name if current else ""

    @property
    def ticks_in_state(self) -> int:
        return round(self.machine.time_in_state * TICKS_PER_SECOND)

    @property
    def box(self) -> Box:
        return Box(self.x - self.half_width, self.y - self.height, self.x + self.half_width, self.y)

    def overlaps(self, other: "Entity") -> bool:
        return self.is_within(other, 0)

    def is_within(self, other: "Entity", gap: int) -> bool:
        """Whether the two boxes are less than `gap` apart."""
        return (
            abs(self.x - other.x) < self.half_width + other.half_width + gap
            and self.y + gap > other.y - other.height
            and other.y + gap > self.y - self.height
        )

    def face(self, other: "Entity") -> None:
        if other.x != self.x:
            self.facing = 1 if other.x > self.x else -1

    def rise_from_floor(self) -> None:
        """Stand on the floor, solid or one-way, if the map has sunk it in a little."""
        left, right = self.x - self.half_width, self.x + self.half_width
        for y in range(self.y, self.y - SUNK_DEPTH - 1, -1):
            is_buried = self.world.has_solid(left, y - 1, right, y)
            if self.world.is_floor(left, right, y) and not is_buried:
                self.y = y
                return

    def emit(self, cue: Cue) -> None:
        self.world.events.append(Event(cue, self.x, self.y, self.facing, self.name))

    def vanish_after(self, ticks: int) -> None:
        """For a last state's update hook: leave the world once the animation has played."""
        if self.ticks_in_state >= ticks:
            self.world.remove(self)

    # What the world calls. Override those that matter to your entity.

    def update(self) -> None:
        self.machine.update(TICK)

    def touch(self, hero: "Hero") -> None:
        """The hero overlaps it on this tick."""

    def strike(self, direction: int) -> bool:
        """A spoon or a shot has reached it. Returns whether the blow landed."""
        return False

    def frighten(self) -> None:
        """The hero has taken an ember."""

    def restart(self) -> None:
        """The hero is back at the checkpoint after losing a life."""

    def is_solid(self) -> bool:
        return False

    def territory(self) -> Box:
        """It is awake while this box is near the hero."""
        return self.box

    def is_busy(self) -> bool:
        """True keeps it awake however far away the hero is."""
        return False

    # What the view asks

    def variant(self) -> str:
        """Picks the animation STATE_VARIANT over STATE, where its art has one."""
        return ""

    def speech(self) -> str:
        """Text to show above it."""
        return ""

    def gauge(self) -> float | None:
        """How full its health bar is, from 0 to 1, if it has one."""
        return None

    def attack_box(self) -> Box | None:
        return None
