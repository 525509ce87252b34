"""What every entity has: a box, settings and a state machine."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from ...fsm import StateMachine
from ..physics.body import Body
from ..physics.box import Box, Hitbox
from ..units import TICK, TICKS_PER_SECOND
from .level import Spawn
from .settings import read_settings

if TYPE_CHECKING:
    from .simulation import Simulation


class Event(NamedTuple):
    """Output as data: a cue for a sound or particles, and the entity that gave it.

    It has nothing to do with the events that a machine is sent.
    """

    cue: str
    x: int
    y: int
    facing: int
    source: str  # that entity's name


class Entity(Hitbox):
    """Anything in a level that has states.

    A subclass names its `kind` and `size`, then builds and starts `machine` in `__init__`.
    """

    kind: ClassVar[str]  # its class in a map, and the name of its sprite sheet
    size: ClassVar[tuple[int, int]]  # an even width, so that it mirrors exactly
    symbol: ClassVar[str] = ""  # its character in a test sketch
    hears: ClassVar[tuple[str, ...]] = ()  # the signals that it acts on
    # A platform is any solid entity, such as a lift or a door. It updates before the others, and
    # blocks bodies while `is_solid`.
    is_platform: ClassVar[bool] = False
    is_confined: ClassVar[bool] = False  # a platform that never leaves its first `territory`
    is_resizable: ClassVar[bool] = False  # drawn as a rectangle, it takes that size
    is_visible: ClassVar[bool] = True
    is_goal: ClassVar[bool] = False  # touching it can win the level
    follows_path: ClassVar[bool] = False  # drawn as a polyline, it starts at the first point
    # Attributes that rewind and the hash don't look into.
    opaque: ClassVar[tuple[str, ...]] = ("home", "settings")

    @dataclass(frozen=True)
    class Settings:
        """The properties that a map may give it, with their defaults."""

    def __init__(self, world: "Simulation", spawn: Spawn) -> None:
        Hitbox.__init__(self, spawn.x, spawn.y, *(spawn.size or self.size))
        self.world = world
        self.name = spawn.name
        self.home = (spawn.x, spawn.y)
        self.settings = read_settings(self.Settings, spawn.properties)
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
    def machines(self) -> list[StateMachine[Any]]:
        """Its own machine, and any others among its attributes."""
        return [value for value in vars(self).values() if isinstance(value, StateMachine)]

    def emit(self, cue: str) -> None:
        """Ask for the sound and the particles of this name."""
        self.world.events.append(Event(cue, self.x, self.y, self.facing, self.name))

    def vanish(self) -> None:
        """Leave the world at the end of the tick."""
        self.world.roster.remove(self)

    def vanish_after(self, ticks: int) -> None:
        """For a last state's update hook: leave the world once the animation has played."""
        if self.ticks_in_state >= ticks:
            self.vanish()

    # What the world calls. Override those that matter to your entity.

    def update(self) -> None:
        self.machine.update(TICK)

    def touch(self, player: Any, /) -> None:
        """The player's character overlaps it on this tick."""

    def strike(self, direction: int) -> bool:
        """A blow has reached it. Returns whether that landed."""
        return False

    def take_shot(self, direction: int) -> bool:
        """A shot has reached it, which to most entities is just a blow."""
        return self.strike(direction)

    def hear(self, signal: str) -> None:
        """One of the signals that it `hears` has come."""
        self.machine.send(signal)

    def restart(self) -> None:
        """The player is starting again after losing a life."""

    def territory(self) -> Box:
        """It is awake while this box is near the player."""
        return self.box

    def is_busy(self) -> bool:
        """True keeps it awake however far away the player is."""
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
        """Where its blow lands on this tick."""
        return None


class Actor(Entity, Body):
    """An entity with a body: it falls, stands on things and is stopped by walls."""

    def __init__(self, world: "Simulation", spawn: Spawn) -> None:
        Entity.__init__(self, world, spawn)
        Body.__init__(self, world.space, spawn.x, spawn.y, *self.size)

    def crush(self) -> None:
        self.strike(0)
