"""Drive a real world tick by tick, and check its states."""

from collections.abc import Callable, Mapping
from typing import Any, Self

from game.fsm import Change
from game.testing.sketch import sketch_level
from game.world.controls import Controls
from game.world.entity import Entity
from game.world.level import Level
from game.world.world import World

CHANGES_SHOWN = 12


class Stage:
    """A world made from a sketch. Settings go by kind or name: `walker={"speed": 60}`."""

    def __init__(
        self,
        sketch: str | Level,
        *,
        legend: Mapping[str, str] | None = None,
        seed: int = 0,
        start: str | None = None,
        no_damage: bool = False,
        **settings: Mapping[str, object],
    ) -> None:
        if isinstance(sketch, Level) and (legend or settings):
            raise ValueError("a Level has its own entities and settings. Pass a sketch instead.")
        level = (
            sketch if isinstance(sketch, Level) else sketch_level(sketch, legend or {}, settings)
        )
        self.world = World(level, seed, start=start, no_damage=no_damage)
        self.hero = self.world.hero
        self.cues: list[str] = []  # every cue so far
        self._changes: list[tuple[int, Change]] = []
        self._known: dict[str, Entity] = {}
        self._meet_newcomers()

    def __getitem__(self, name: str) -> Any:
        """An entity by name, even one that has left the world."""
        if name not in self._known:
            raise KeyError(f"no entity is called {name!r}. There are: {', '.join(self._known)}")
        return self._known[name]

    def hold(self, actions: str = "", ticks: int = 1) -> Self:
        """Hold actions such as `"right jump"`. It stops early if the level is won or lost."""
        controls = Controls.holding(*actions.split())
        for _ in range(ticks):
            if self.world.outcome == "playing":
                self.world.step(controls)
                self.cues += [event.cue for event in self.world.events]
                self._meet_newcomers()
        return self

    def wait(self, ticks: int = 1) -> Self:
        return self.hold("", ticks)

    def until(
        self,
        goal: str | Callable[[], object],
        of: str = "hero",
        *,
        hold: str = "",
        limit: int = 600,
    ) -> int:
        """Tick until an entity is in a state, or a function is true. Returns the ticks taken."""
        __tracebackhide__ = True
        for ticks in range(limit + 1):
            if goal() if callable(goal) else self[of].machine.is_in(goal):
                return ticks
            if ticks < limit:
                self.hold(hold)
        wanted = "the condition never held" if callable(goal) else f"{of} never reached '{goal}'"
        raise self._failure(f"{wanted} in {limit} ticks", of)

    def expect(self, state: str, of: str = "hero") -> Self:
        """Assert that an entity is in a state, or in a child of it."""
        __tracebackhide__ = True
        if not self[of].machine.is_in(state):
            raise self._failure(f"expected {of} to be in '{state}'", of)
        return self

    def visited(self, of: str = "hero") -> list[str]:
        """The states that an entity has changed to, in order."""
        machine = self[of].machine
        changes = (change for _, change in self._changes if change.machine is machine)
        return [change.target.name for change in changes if change.accepted]

    def _meet_newcomers(self) -> None:
        for entity in self.world.entities:
            if entity.name not in self._known:
                self._known[entity.name] = entity
                entity.machine.listen(self._note, refusals=True)

    def _note(self, change: Change) -> None:
        self._changes.append((self.world.ticks, change))

    def _failure(self, problem: str, of: str) -> AssertionError:
        entity = self[of]
        changes = [
            f"  tick {tick}: {c}" for tick, c in self._changes if c.machine is entity.machine
        ]
        if self.world.outcome != "playing":
            problem += f", as the level was {self.world.outcome}"
        lines = [f"{problem}; at tick {self.world.ticks} it is {entity}. Recent changes:"]
        return AssertionError("\n".join(lines + (changes[-CHANGES_SHOWN:] or ["  none"])))
