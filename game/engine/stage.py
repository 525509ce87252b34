"""The test stage: drive a real world tick by tick, and check its states."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, Self

from ..fsm import Change, StateMachine
from .buttons import Controls
from .simulation import Entity, Level, Simulation
from .simulation.sketch import sketch_level

CHANGES_SHOWN = 12
PLAYER = "hero"  # as a name, it always means the player's character
OUTCOMES = ("won", "lost")
START = "start"  # the cause in the note of a machine's first state


class _Note(NamedTuple):
    """A change that some machine made or refused."""

    tick: int
    change: Change
    path: tuple[str, ...]  # the states that were active after it, however briefly


class _Ban(NamedTuple):
    """A state that `never` has forbidden."""

    machine: StateMachine[Any]
    state: str
    entity_name: str


class Stage:
    """A world made from a sketch. A game makes its own with `class MyStage(Stage, world=MyWorld)`.

    Settings go by kind or by name: `walker={"speed": 60}`.
    """

    _world_class: ClassVar[type[Simulation]]

    def __init_subclass__(cls, world: type[Simulation] | None = None) -> None:
        if world is not None:
            cls._world_class = world

    def __init__(
        self,
        sketch: str | Level,
        *,
        legend: Mapping[str, str] | None = None,
        seed: int = 0,
        start: str | None = None,
        **settings: Mapping[str, object],
    ) -> None:
        if not hasattr(self, "_world_class"):
            raise TypeError("This stage has no world. Use: class MyStage(Stage, world=MyWorld)")
        if isinstance(sketch, str):
            level = sketch_level(self._world_class, sketch, legend or {}, settings)
        elif legend or settings:
            raise ValueError("a Level has its own entities and settings. Pass a sketch instead.")
        else:
            level = sketch
        self._seed = seed
        self._start = start
        self.world: Any = self._new_world(level)
        self.hero: Any = self.world.player
        self.cues: list[str] = []  # every cue so far
        self._inputs: list[Controls] = []
        self._notes: list[_Note] = []
        self._bans: list[_Ban] = []
        self._known: dict[str, Entity] = {}
        self._watch_new_entities()

    def __getitem__(self, name: str) -> Any:
        """An entity by name, even one that has left the world."""
        if name in self._known:
            return self._known[name]
        if name == PLAYER:
            return self.hero
        raise KeyError(f"no entity is called {name!r}. There are: {', '.join(self._known)}")

    def hold(self, actions: str = "", ticks: int = 1) -> Self:
        """Hold actions such as `"right jump"`. It stops early if the level is won or lost."""
        __tracebackhide__ = True  # pytest then shows a failure at the test's line, not at this one
        controls = self.world.buttons.holding(*actions.split())
        for _ in range(ticks):
            if self.world.outcome == "playing":
                self._step(controls)
        return self

    def wait(self, ticks: int = 1) -> Self:
        __tracebackhide__ = True
        return self.hold("", ticks)

    def until(
        self,
        goal: str | Callable[[], object],
        of: str = PLAYER,
        *,
        hold: str = "",
        limit: int = 600,
    ) -> int:
        """Tick until a state, `won`, `lost` or a true function. Returns the ticks taken."""
        __tracebackhide__ = True
        is_reached = goal if callable(goal) else self._watch_for(goal, of)
        for ticks in range(limit + 1):
            if is_reached():
                return ticks
            if ticks < limit:
                self.hold(hold)
        wanted = "the condition never held" if callable(goal) else f"{of} never reached '{goal}'"
        raise self._failure(f"{wanted} in {limit} ticks", of)

    def expect(self, state: str, of: str = PLAYER) -> Self:
        """Assert that an entity is in a state, or in a child of it."""
        __tracebackhide__ = True
        if not self._machine_with(state, of).is_in(state):
            raise self._failure(f"expected {of} to be in '{state}'", of)
        return self

    def never(self, state: str, of: str = PLAYER) -> Self:
        """Assert that an entity has not been in a state, and fail any later tick that enters it."""
        __tracebackhide__ = True
        machine = self._machine_with(state, of)
        self._bans.append(_Ban(machine, machine[state].name, of))
        self._check_bans(since=0)
        return self

    def visited(self, of: str = PLAYER) -> list[str]:
        """The states that an entity has changed to, in order."""
        machine = self[of].machine
        changes = (note.change for note in self._notes if note.change.machine is machine)
        return [change.target.name for change in changes if change.accepted]

    def _new_world(self, level: Level) -> Simulation:
        return self._world_class(level, self._seed, start=self._start)

    def _step(self, controls: Controls) -> None:
        __tracebackhide__ = True
        noted = len(self._notes)
        self._inputs.append(controls)
        self.world.step(controls)
        self.cues += [event.cue for event in self.world.events]
        self._watch_new_entities()
        self._check_bans(since=noted)

    def _watch_for(self, goal: str, of: str) -> Callable[[], bool]:
        """A function that says whether the state or outcome has been reached since this call."""
        machine = self._machine_with(goal, of)
        if goal in OUTCOMES and not _has_state(machine, goal):
            return lambda: self.world.outcome == goal
        name = machine[goal].name
        since = len(self._notes)
        return lambda: self._has_been_in(machine, name, since)

    def _has_been_in(self, machine: StateMachine[Any], state: str, since: int) -> bool:
        """`since` is an index into the notes."""
        notes = (note for note in self._notes[since:] if note.change.machine is machine)
        return machine.is_in(state) or any(state in note.path for note in notes)

    def _check_bans(self, since: int) -> None:
        __tracebackhide__ = True
        for machine, state, of in self._bans:
            if self._has_been_in(machine, state, since):
                raise self._failure(f"expected {of} never to be in '{state}'", of)

    def _machine_with(self, state: str, of: str) -> StateMachine[Any]:
        """The entity's own machine, unless only another of its machines has that state."""
        entity: Entity = self[of]
        return next((each for each in entity.machines if _has_state(each, state)), entity.machine)

    def _watch_new_entities(self) -> None:
        for entity in self.world.entities:
            if entity.name not in self._known:
                self._known[entity.name] = entity
                for machine in entity.machines:
                    self._listen_to(machine)

    def _listen_to(self, machine: StateMachine[Any]) -> None:
        first = machine.current
        if first is not None:  # so that `never` knows where it began
            self._note(Change(machine, first, first, accepted=False, rule=None, cause=START))
        machine.listen(self._note, refusals=True)

    def _note(self, change: Change) -> None:
        path = tuple(state.name for state in change.machine.path)
        self._notes.append(_Note(self.world.ticks, change, path))

    def _failure(self, problem: str, of: str) -> AssertionError:
        entity = self[of]
        changes = [
            f"  tick {note.tick}: {note.change}"
            for note in self._notes
            if note.change.machine in entity.machines and note.change.cause != START
        ]
        if self.world.outcome != "playing":
            problem += f", as the level was {self.world.outcome}"
        lines = [f"{problem}; at tick {self.world.ticks} it is {entity}. Recent changes:"]
        return AssertionError("\n".join(lines + (changes[-CHANGES_SHOWN:] or ["  none"])))


def _has_state(machine: StateMachine[Any], name: str) -> bool:
    return any(state.name == name for state in machine.states)
