"""A state machine for games. Copy this file: it needs only the standard library.

    machine = StateMachine(hero, name="hero")
    machine.add("idle").add("move", update=hero.run)    # a name with callbacks,
    machine.add(Jump())                                 # or a State subclass
    machine.transition(["idle", "move"], Jump, when=hero.wants_jump)
    machine.transition(Jump, "idle", after=0.5)
    machine.start("idle")

    machine.update(dt)                                  # once a tick

It works in three stages. `add` and `transition` only take notes. `start` links them, so that each
state knows its parents and its rules. Each change is then planned as a route, which is two lists
of things to call, and the route is kept for the next time.

From Kettlehop. Copyright (c) 2026 The Kettlehop contributors; MIT licence.
"""

import inspect
import itertools
import re
import warnings
from collections.abc import Callable, Container, Iterable, Mapping
from difflib import get_close_matches
from enum import Enum
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, Self, TypeGuard, TypeVar, cast

Owner = TypeVar("Owner")

_IS_NOT_USER_CODE = True  # warnings skip the modules that say this
_MAX_REQUESTS = 100
_ROUNDING = 1 - 1e-9  # sixty steps of 1/60 can add up to just under one second
_RUNS_LATER = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_numbers = itertools.count(1)


class StateMachineError(Exception):
    """The machine was built or used wrongly."""


class UnknownStateError(StateMachineError):
    """A key names no state of the machine."""


class TransitionLoopError(StateMachineError):
    """Hooks keep asking for changes."""


class StateMachineWarning(UserWarning):
    """The machine runs, but a part of it cannot do what it says."""


class State(Generic[Owner]):
    """One state. Override the hooks that you need. `StateMachine.add` sets the three attributes."""

    name: str
    owner: Owner
    machine: "StateMachine[Owner]"

    def next_states(self) -> "Iterable[Key] | None":
        """Where `go` may lead from here, or None for anywhere. Read when the machine starts."""
        return None

    def enter(self, previous: "State[Owner] | None") -> None:
        pass

    def update(self, dt: float) -> None:
        pass

    # `following` is None only in `stop`. Any lets an override choose whether to allow for that.
    def exit(self, following: "State[Owner] | Any") -> None:
        pass

    def __repr__(self) -> str:
        return f"<state {getattr(self, 'name', type(self).__name__)}>"


class _Marker(Enum):
    """A word that stands where a key would."""

    ANY = "any"
    BACK = "back"
    STAY = "stay"

    def __repr__(self) -> str:
        return self.name


ANY = _Marker.ANY  # as a source: every state
BACK = _Marker.BACK  # as a target: whatever the latest interruption suspended
STAY = _Marker.STAY  # as a target: run the action and change nothing

Key = str | Enum | State[Any] | type[State[Any]]
_Call = Callable[[], object]


class _RuleFields(NamedTuple):
    sources: tuple[Key, ...]
    target: Key
    on: str | Enum | None
    when: _Call | None
    after: float | Callable[[], float] | None
    reenter: bool


class Rule(_RuleFields):
    """A declared change. No `sources` means any state."""

    do: _Call | None = None  # not a field, as programs unpack a rule into six names

    @property
    def label(self) -> str:
        words = []
        if self.on is not None:
            words.append(f"on {_name_of(self.on)}")
        if callable(self.after):
            words.append(f"after {getattr(self.after, '__name__', 'delay')}")
        elif self.after is not None:
            words.append(f"after {round(self.after, 3):g} s")
        if self.when is not None:
            words.append(f"when {getattr(self.when, '__name__', 'guard')}")
        condition = " ".join(words) or "always"
        if self.do is None:
            return condition
        return f"{condition} do {getattr(self.do, '__name__', 'action')}"


class Change(NamedTuple):
    """What a listener is told."""

    machine: "StateMachine[Any]"
    source: State[Any]
    target: State[Any]
    accepted: bool
    rule: Rule | None
    cause: str

    def __str__(self) -> str:
        line = f"{self.machine.name}: {self.source.name} -> {self.target.name} ({self.cause})"
        return " ".join(line.splitlines())


# A rule as one state tries it: the rule, whose timer it reads, the seconds to wait, and the guard.
_LinkedRule = tuple[Rule, "_Node", float | None, _Call | None]


class _Node:
    """The machine's own notes on a state, kept apart so that subclasses cannot clash with them."""

    def __init__(self, state: Any = None, name: Any = None) -> None:
        """With no state, it is where a machine stands when it isn't running."""
        self.state: State[Any] = state
        self.name: str = name
        self.member: Enum | None = None  # the Enum member that it was added as
        self.parent_key: Key | None = None
        self.history: bool | Literal["deep"] = False
        self.interrupts = False
        self.enter: _Call | None = None
        self.update: Callable[[float], object] | None = None
        self.exit: _Call | None = None
        self.to: tuple[Key, ...] | None = None
        self.time = 0.0
        self.unlink()

    def unlink(self) -> None:
        """Forget all that `start` works out."""
        self.path: tuple[_Node, ...] = ()  # its parents and itself, outside in
        self.parent: _Node | None = None
        self.child: _Node | None = None  # where entering it leads; history changes this
        self.allowed: list[_Node | _Marker] | None = None
        self.updates: list[Callable[[float], object]] = []
        self.tick_rules: list[_LinkedRule] = []
        self.event_rules: dict[object, list[_LinkedRule]] = {}
        self.delay_functions: list[Callable[[], float]] = []
        self.delays: dict[int, float] = {}  # what each of those gave for this visit
        self.plans: dict[tuple[_Node, _Node], _Route] = {}  # from here, by target and its leaf
        self.routes: dict[Key, _Route] = {}  # those that are fixed, for a quicker look-up

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"plans": {}, "routes": {}}

    def hooks(self, name: str, *arguments: object) -> list[Callable[..., object]]:
        """The method and the callback for one hook, leaving out those that do nothing."""
        method = getattr(self.state, name)
        callback = getattr(self, name)
        found = [] if callback is None else [callback]
        if getattr(method, "__func__", None) is not getattr(State, name):
            found.insert(0, partial(method, *arguments) if arguments else method)
        return found

    def innermost(self) -> "_Node":
        """Where entering it ends."""
        return self.child.innermost() if self.child else self

    def remember(self, child: "_Node") -> None:
        self.child = child

    def forget_delays(self) -> None:
        self.delays = {}


class _Interruption(NamedTuple):
    """An interrupting state, and what it set aside."""

    by: _Node
    suspended: tuple[_Node, ...]  # outside in

    def entered(self, leaf: _Node) -> tuple[_Node, ...]:
        """The states that stand in place of the suspended ones while `leaf` is current."""
        shared_parents = len(self.suspended[0].path) - 1
        return leaf.path[shared_parents:]


class _Route:
    """All that one change does. History, delays and interruptions only add calls to its lists."""

    def __init__(self, target: _Node, leaf: _Node) -> None:
        self.target = target
        self.leaf = leaf  # the innermost state afterwards
        self.exits: list[_Call] = []
        self.entered: tuple[_Node, ...] = ()
        self.enters: list[_Call] = []
        self.cause = "go"
        self.is_fixed = False  # whether its target always leads this way
        self.reenters = False
        self.refusal: str | None = None  # why `go` may not take it

    def leave(self, nodes: tuple[_Node, ...]) -> None:
        for node in reversed(nodes):
            self.exits += node.hooks("exit", self.leaf.state)

    def check_lists(self, nodes: Iterable[_Node], names: Iterable[_Node | _Marker]) -> None:
        """If any of `nodes` lists where `go` may lead, one of them must list one of `names`."""
        lists = [node.allowed for node in nodes if node.allowed is not None]
        if lists and not any(name in listed for listed in lists for name in names):
            self.refusal = "not allowed"


class StateMachine(Generic[Owner]):
    """A state machine. Add states and rules, `start`, then `update` once a tick."""

    def __init__(self, owner: Owner | None = None, *, name: str | None = None) -> None:
        self.owner = cast(Owner, owner)  # None only where nobody reads it
        self.name = str(next(_numbers)) if name is None else name
        self.payload: Any = None
        self._nodes: dict[str, _Node] = {}
        self._by_key: dict[Key, _Node] = {}  # the keys that a dictionary can find
        self._rules: list[Rule] = []
        self._history_parents: list[_Node] = []
        self._delayed: list[_Node] = []  # the sources of computed delays
        self._listeners: list[tuple[Callable[[Change], object], bool]] = []
        self._stay_listeners: list[Callable[[Change], object]] = []  # for tools such as coverage
        self._nowhere = _Node()
        self._leaf = self._nowhere
        self._previous = self._nowhere
        self._interruptions: tuple[_Interruption, ...] = ()  # oldest first
        self._ready = False  # started, and not inside a hook
        self._queue: list[Callable[[], bool]] = []  # each returns whether it changed the state
        self._judged_in: list[str] = []  # the state that each request served so far was judged in

    def __getstate__(self) -> dict[str, object]:
        at_rest = {"_queue": [], "_judged_in": [], "_ready": bool(self._leaf.path), "payload": None}
        return vars(self) | at_rest | {"_listeners": [], "_stay_listeners": []}

    # Building

    def add(
        self,
        name_or_state: str | Enum | State[Owner],
        *,
        name: str | Enum | None = None,
        parent: Key | None = None,
        history: bool | Literal["deep"] = False,
        enter: Callable[[], object] | None = None,
        update: Callable[[float], object] | None = None,
        exit: Callable[[], object] | None = None,
        to: Key | Iterable[Key] | None = None,
        interrupts: bool = False,
    ) -> Self:
        """Add a state. `to` lists where `go` may lead; `history` resumes the last child."""
        self._check_building(enter=enter, update=update, exit=exit)
        is_name = isinstance(name_or_state, str) or _is_member(name_or_state)
        state: object = State() if is_name else name_or_state
        if not isinstance(state, State) or hasattr(state, "machine"):
            raise self._error(f"cannot add {state!r}. Pass a name or a new instance, as in Jump()")
        members = [given for given in (name, name_or_state) if _is_member(given)]
        if name is None or _is_member(name):
            name = _name_of(name_or_state if name is None else name)
        node = _Node(state, name)
        if node.name in self._nodes:
            raise self._error(f"'{node.name}' was added twice. Give one another name")
        if isinstance(history, str) and history != "deep":
            problem = f"history={history!r} of '{node.name}' counts as True"
            self._warn(f'{problem}. Use True or "deep"')
        self._warn_if_lazy(f"'{node.name}'", enter=enter, update=update, exit=exit)
        if not is_name:
            methods = {"enter": state.enter, "update": state.update, "exit": state.exit}
            self._warn_if_lazy(type(state).__name__, **methods)

        state.name = node.name
        state.owner = self.owner
        state.machine = self
        node.parent_key = parent
        node.history = history
        node.interrupts = interrupts
        node.enter = enter
        node.update = update
        node.exit = exit
        node.to = None if to is None else _keys(to)
        node.member = members[0] if members else None
        self._register(node)
        return self

    def transition(
        self,
        source: Key | Iterable[Key],
        target: Key,
        *,
        on: str | Enum | None = None,
        when: Callable[[], object] | None = None,
        after: float | Callable[[], float] | None = None,
        reenter: bool = False,
        do: Callable[[], object] | None = None,
    ) -> Self:
        """Declare a rule. Of those that apply, the first declared wins."""
        self._check_building(when=when, do=do)
        sources = () if source is ANY else _keys(source)
        place = f"the rule to '{_name_of(target)}'"
        if source is not ANY and not sources:
            raise self._error(f"{place} has no source. Name one, or ANY")
        if on is not None and not isinstance(on, str | Enum):
            raise self._error(f"on={on!r} is not an event's name. Declare a rule for each event")
        if not (after is None or callable(after) or _is_time(after)):
            raise self._error(f"after={after!r} is not a time. Give seconds, 0 or more")
        self._warn_if_lazy(place, when=when, after=after, do=do)
        rule = Rule(sources, target, on, when, after, reenter)
        rule.do = do
        self._rules.append(rule)
        return self

    def start(self, key: Key) -> Self:
        """Check every key, then enter the first state."""
        if self._leaf.path:
            raise self._error("it has already started. Use go() to change state")
        self._link()
        self._run(partial(self._take, self._plan(self._node(key))))
        return self

    # Running

    def update(self, dt: float) -> None:
        """One tick: advance the timers, fire rules, then run the update hooks outside in."""
        if not self._ready:
            raise self._not_ready("update")
        leaf = self._leaf
        if dt == dt:  # false for NaN, which would spoil the timers for good
            node: _Node | None = leaf
            while node is not None:
                node.time += dt
                node = node.parent
        self._ready = False
        try:
            if leaf.tick_rules:
                rule = self._fire_first(leaf.tick_rules, ())
                if rule is not None or self._queue:
                    self._settle(rule)
                    leaf = self._leaf
            for hook in leaf.updates:
                hook(dt)
                if self._queue and self._drain():
                    break
        finally:
            self._ready = True
            if self._queue:
                self._rest()

    def go(self, key: Key, *, reenter: bool = False) -> bool | None:
        """Ask for a change. Returns whether it happened, or None inside a hook, where it queues."""
        if not self._ready:
            self._target(key)  # a typo raises here, where the traceback shows it
            self._defer("go", partial(self._go, key, reenter))
            return None
        try:
            route = self._leaf.routes[key]
        except (KeyError, TypeError):
            route = self._new_route(key)
        if route.refusal or (route.reenters and not reenter):
            if self._listeners:
                self._run(partial(self._go, key, reenter))
            return False
        # The rest repeats `_run`, inlined because `go` is the most frequent call.
        self._ready = False
        try:
            self._take(route)
            if self._queue:
                self._drain()
            return True
        finally:
            self._ready = True
            if self._queue:
                self._rest()

    def send(self, event: str | Enum, payload: object = None) -> bool | None:
        """Fire the first rule for `event`. Returns whether there was one, or None inside a hook."""
        if not self._ready:
            self._defer("send", partial(self._send_queued, event, payload))
            return None
        return self._run(partial(self._send, event, payload)) is not None

    def stop(self) -> None:
        """Exit every active and suspended state. Inside a hook it queues."""
        if self._ready:
            self._run(self._stop)
        elif self._leaf.path:
            self._defer("stop", self._stop)

    def listen(self, callback: Callable[[Change], object], *, refusals: bool = False) -> None:
        """Call back after each change, and with `refusals` after each refused `go`."""
        self._listeners = [*self._listeners, (callback, refusals)]

    def unlisten(self, callback: Callable[[Change], object]) -> None:
        self._listeners = [entry for entry in self._listeners if entry[0] != callback]
        self._stay_listeners = [other for other in self._stay_listeners if other != callback]

    # Asking

    @property
    def current(self) -> State[Owner]:
        """The innermost state. It is None while the machine isn't running, despite the type."""
        return self._leaf.state

    @property
    def previous(self) -> State[Owner] | Any:
        """The state before `current`, or None. Any lets `go(machine.previous)` type-check."""
        return self._previous.state

    @property
    def path(self) -> tuple[State[Owner], ...]:
        return tuple(node.state for node in self._leaf.path)

    @property
    def suspended(self) -> tuple[State[Owner], ...]:
        return tuple(node.state for node in self._suspended())

    @property
    def time_in_state(self) -> float:
        return self._leaf.time

    @property
    def states(self) -> tuple[State[Owner], ...]:
        return tuple(node.state for node in self._nodes.values())

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(self._rules)

    def __getitem__(self, key: Key) -> State[Owner]:
        return self._node(key).state

    def is_in(self, key: Key) -> bool:
        try:
            return self._by_key[key] in self._leaf.path
        except (KeyError, TypeError):
            return self._search(key) in self._leaf.path

    def time_in(self, key: Key) -> float:
        node = self._node(key)
        if node not in self._leaf.path:
            raise self._error(f"'{node.name}' is not active. Ask is_in() before time_in()")
        return node.time

    def can_go(self, key: Key, *, reenter: bool = False) -> bool:
        self._target(key)
        if not self._leaf.path:
            return False
        route = self._route(key)
        return not route.refusal and (reenter or not route.reenters)

    def parent_of(self, key: Key) -> State[Owner] | None:
        parent = self._node(key).parent_key
        return None if parent is None else self[parent]

    def has_history(self, key: Key) -> bool | Literal["deep"]:
        return self._node(key).history

    def interrupts(self, key: Key) -> bool:
        return self._node(key).interrupts

    def allowed_from(self, key: Key) -> tuple[State[Owner] | Any, ...] | None:
        """The states, and perhaps BACK, in its `to` and `next_states`. None if it has neither."""
        allowed = self._allowed(self._node(key))
        if allowed is None:
            return None
        return tuple(each.state if isinstance(each, _Node) else each for each in allowed)

    # Saving

    def snapshot(self) -> dict[str, Any]:
        """Where the machine is, as JSON-ready data for `restore`."""
        leaf = self._leaf
        if not leaf.path:
            raise self._not_ready("snapshot")
        history = {}
        for parent in self._history_parents:
            history[parent.name] = cast(_Node, parent.child).name
        data: dict[str, Any] = {
            "state": leaf.name,
            "previous": self._previous.name,
            "timers": [node.time for node in leaf.path],
            "history": history,
        }
        if self._interruptions:
            data["suspended"] = [
                {"by": by.name, "state": nodes[-1].name, "timers": [node.time for node in nodes]}
                for by, nodes in self._interruptions
            ]
        if self._delayed:
            data["delays"] = {
                node.name: [node.delays.get(index) for index in range(len(node.delay_functions))]
                for node in (*self._suspended(), *leaf.path)
                if node.delay_functions
            }
        return data

    def restore(self, data: Mapping[str, Any]) -> None:
        """Return to a snapshot, running no hooks. It also starts a machine that hasn't started."""
        if not self._leaf.path:
            self._link()
        elif not self._ready:
            raise self._not_ready("restore")
        try:  # Read all of it first, so that a bad snapshot changes nothing.
            leaf = self._read_leaf(data["state"])
            previous = self._nowhere if data["previous"] is None else self._node(data["previous"])
            timers = _read_timers(leaf.path, data["timers"])
            history = self._read_history(data["history"]) if self._history_parents else ()
            delays = self._read_delays(data.get("delays", {})) if self._delayed else ()
            interruptions: tuple[_Interruption, ...] = ()
            if "suspended" in data:
                interruptions = self._read_interruptions(data["suspended"], leaf)
                for interruption, saved in zip(interruptions, data["suspended"], strict=True):
                    timers += _read_timers(interruption.suspended, saved["timers"])
        except (KeyError, TypeError, ValueError) as error:
            raise self._error(f"that is not a snapshot of this machine ({error!r})") from error
        self._leaf = leaf
        self._previous = previous
        self._interruptions = interruptions
        self._ready = True
        for node, time in timers:
            node.time = time
        for parent, child in history:
            parent.child = child
        for node, seconds in delays:
            node.delays = seconds

    def _read_leaf(self, name: str) -> _Node:
        leaf = self._node(name)
        if leaf.child:
            raise ValueError("its states nest differently")
        return leaf

    def _read_history(self, saved: Mapping[str, str]) -> list[tuple[_Node, _Node]]:
        history = []
        for parent in self._history_parents:
            child = self._node(saved[parent.name])
            parents = child.path[:-1] if parent.history == "deep" else [child.parent]
            if parent not in parents:
                raise ValueError("its states nest differently")
            history.append((parent, child))
        return history

    def _read_delays(self, saved: Mapping[str, Any]) -> list[tuple[_Node, dict[int, float]]]:
        """A delay that the snapshot lacks is computed when a rule first needs it."""
        delays = []
        saved = dict(saved)
        for node in self._delayed:
            values = saved.get(node.name, [None] * len(node.delay_functions))
            numbered = zip(range(len(node.delay_functions)), values, strict=True)
            known = {index: float(value) for index, value in numbered if value is not None}
            delays.append((node, known))
        return delays

    def _read_interruptions(self, saved: list[Any], leaf: _Node) -> tuple[_Interruption, ...]:
        interruptions: list[_Interruption] = []
        in_use = set(leaf.path)
        for entry in reversed(saved):
            by = self._node(entry["by"])
            resumed = self._read_leaf(entry["state"])
            suspended = tuple(node for node in resumed.path if node not in leaf.path)
            is_interrupting = by.interrupts and by in leaf.path and by not in resumed.path
            if not is_interrupting or not in_use.isdisjoint(suspended):
                raise ValueError(f"'{by.name}' cannot have interrupted '{resumed.name}'")
            interruptions.insert(0, _Interruption(by, suspended))
            in_use.update(suspended)
            leaf = resumed
        return tuple(interruptions)

    # Linking, at start

    def _link(self) -> None:
        nodes = self._nodes.values()
        for node in nodes:
            node.unlink()
        for node in nodes:
            node.path = self._find_path(node)
            if len(node.path) > 1:
                node.parent = node.path[-2]
                node.parent.child = node.parent.child or node
        for node in nodes:
            node.allowed = self._allowed(node)
            node.updates = [hook for level in node.path for hook in level.hooks("update")]
        leaves = [node for node in nodes if not node.child]
        for rule in self._rules:
            self._link_rule(rule, leaves)
        self._history_parents = [node for node in nodes if node.history and node.child]
        self._delayed = [node for node in nodes if node.delay_functions]

    def _find_path(self, node: _Node) -> tuple[_Node, ...]:
        path = [node]
        while path[0].parent_key is not None:
            parent = self._node(path[0].parent_key)
            if parent in path:
                raise self._error(f"'{parent.name}' is inside itself. Check each parent=")
            path.insert(0, parent)
        return tuple(path)

    def _allowed(self, node: _Node) -> list[_Node | _Marker] | None:
        lists = [keys for keys in (node.to, node.state.next_states()) if keys is not None]
        return [self._target(key) for keys in lists for key in _keys(keys)] if lists else None

    def _link_rule(self, rule: Rule, leaves: list[_Node]) -> None:
        """Give the rule to each innermost state in which it can fire."""
        sources = [self._node(key) for key in rule.sources]
        target = STAY if rule.target is STAY else self._target(rule.target)
        if sources and not rule.reenter and all(target in source.path for source in sources):
            names = " and ".join(f"'{source.name}'" for source in sources)
            problem = f"the rule from {names} to '{self[rule.target].name}' can never fire"
            fix = "Add reenter=True to start it again, or make the target STAY"
            self._warn(f"{problem}, as its target is already active. {fix}")
        linked = {
            source: self._link_to_source(rule, source)
            for source in dict.fromkeys(sources or leaves)
        }
        for leaf in leaves:
            if target in leaf.path and not rule.reenter:
                continue
            for level in leaf.path:
                if level in linked:
                    if rule.on is None:
                        leaf.tick_rules.append(linked[level])
                    else:
                        leaf.event_rules.setdefault(_event_key(rule.on), []).append(linked[level])
                    break

    def _link_to_source(self, rule: Rule, source: _Node) -> _LinkedRule:
        """BACK and a computed delay become part of the guard, so other rules don't pay for them."""
        guard = rule.when
        seconds = None
        if rule.target is BACK:
            guard = partial(self._can_resume, guard)
        if callable(rule.after):
            guard = partial(self._has_waited, source, len(source.delay_functions), guard)
            source.delay_functions.append(rule.after)
        elif rule.after is not None:
            seconds = rule.after * _ROUNDING
        return rule, source, seconds, guard

    def _can_resume(self, guard: _Call | None) -> object:
        return self._interruptions and (guard is None or guard())

    def _has_waited(self, source: _Node, index: int, guard: _Call | None) -> object:
        return source.time >= self._delay(source, index) * _ROUNDING and (guard is None or guard())

    def _delay(self, source: _Node, index: int) -> float:
        if index not in source.delays:
            seconds = source.delay_functions[index]()
            if not _is_time(seconds):
                problem = f"the after= function of a rule from '{source.name}' gave {seconds!r}"
                raise self._error(f"{problem}, which is not a time. Return seconds, 0 or more")
            source.delays[index] = seconds
        return source.delays[index]

    # Planning a change

    def _route(self, key: Key) -> _Route:
        try:
            return self._leaf.routes[key]
        except (KeyError, TypeError):
            return self._new_route(key)

    def _new_route(self, key: Key) -> _Route:
        source = self._leaf
        target = self._target(key)
        if isinstance(target, _Marker):
            return self._plan_back()
        if self._interruptions:
            return self._plan(target)  # it depends on what is suspended, so it can't be kept
        ends = (target, target.innermost())
        if ends not in source.plans:
            source.plans[ends] = self._plan(target)
        route = source.plans[ends]
        if route.is_fixed and not isinstance(key, State) and key in self._by_key:
            source.routes[key] = route
        return route

    def _plan(self, target: _Node) -> _Route:
        route = _Route(target, target.innermost())
        route.reenters = target in self._leaf.path
        source = self._leaf
        has_history = any(node.history for node in route.leaf.path[len(target.path) - 1 :])
        route.is_fixed = not has_history and not any(node.interrupts for node in source.path)
        abandoned: tuple[_Node, ...] = ()
        if self._interruptions and not self._interruption(source, route, self._suspended()):
            source, abandoned = self._plan_unwinding(route)

        left, route.entered = _difference(source, route)
        route.check_lists(abandoned + left, target.path)
        if interruption := self._interruption(source, route, ()):
            route.enters.append(partial(self._suspend, interruption))
        else:
            route.leave(left)
        self._plan_history(route)
        delayed = [node for node in route.entered if node.delay_functions]
        route.enters += [node.forget_delays for node in delayed]
        for node in route.entered:
            route.enters += node.hooks("enter", self._leaf.state)
        for node in delayed:
            for index in range(len(node.delay_functions)):
                route.enters.append(partial(self._delay, node, index))
        return route

    def _interruption(
        self, source: _Node, route: _Route, suspended: Container[_Node]
    ) -> _Interruption | None:
        """The interruption that a change from `source` would begin, if any."""
        left, entered = _difference(source, route)
        interrupting = [node for node in entered if node.interrupts]
        if not interrupting or not left:
            return None
        if entered[0] in left or entered[0] in suspended:
            return None  # a state must exit before it is entered again
        return _Interruption(interrupting[0], left)

    def _plan_unwinding(self, route: _Route) -> tuple[_Node, tuple[_Node, ...]]:
        """End each interruption that the target is outside. Returns where to, and what exits."""
        leaf = self._leaf
        abandoned: tuple[_Node, ...] = ()
        for interruption in reversed(self._interruptions):
            if interruption.by in route.target.path:
                break
            abandoned += interruption.entered(leaf)
            route.leave(interruption.entered(leaf))
            route.exits.append(self._resume)
            leaf = interruption.suspended[-1]
        return leaf, abandoned

    def _plan_history(self, route: _Route) -> None:
        for child, parent in itertools.pairwise(reversed(route.leaf.path)):
            if child.interrupts:
                break
            if parent.history:
                last = route.leaf if parent.history == "deep" else child
                route.enters.append(partial(parent.remember, last))

    def _plan_back(self) -> _Route:
        if not self._interruptions:
            route = _Route(self._leaf, self._leaf)
            route.refusal = "nothing is suspended"
            return route
        latest = self._interruptions[-1]
        route = _Route(latest.suspended[-1], latest.suspended[-1])
        route.cause = "go back"
        route.check_lists(latest.entered(self._leaf), [BACK])
        route.leave(latest.entered(self._leaf))
        route.enters.append(self._resume)
        return route

    # Making a change

    def _take(self, route: _Route, rule: Rule | None = None) -> None:
        source = self._leaf
        for hook in route.exits:
            hook()
        if rule is not None and rule.do is not None:
            rule.do()
        self._previous = source
        self._leaf = route.leaf
        for node in route.entered:
            node.time = 0.0
        for hook in route.enters:
            hook()
        if self._listeners and source.path and route.leaf.path:
            cause = route.cause if rule is None else rule.label
            self._notify(Change(self, source.state, route.leaf.state, True, rule, cause))

    def _stay(self, rule: Rule) -> None:
        if rule.do is not None:
            rule.do()
        for callback in self._stay_listeners:
            callback(Change(self, self.current, self.current, True, rule, rule.label))

    def _suspend(self, interruption: _Interruption) -> None:
        self._interruptions += (interruption,)

    def _resume(self) -> None:
        self._leaf = self._interruptions[-1].suspended[-1]
        self._interruptions = self._interruptions[:-1]

    def _suspended(self) -> list[_Node]:
        return [node for interruption in self._interruptions for node in interruption.suspended]

    def _notify(self, change: Change) -> None:
        for callback, refusals in self._listeners:
            if change.accepted or refusals:
                callback(change)

    # Serving requests

    def _go(self, key: Key, reenter: bool) -> bool:
        route = self._route(key)
        refusal = "already active" if route.reenters and not reenter else route.refusal
        if refusal:
            cause = f"refused: {refusal}"
            self._notify(Change(self, self.current, route.target.state, False, None, cause))
            return False
        self._take(route)
        return True

    def _send(self, event: str | Enum, payload: object) -> Rule | None:
        self.payload = payload
        try:
            return self._fire_first(self._leaf.event_rules.get(_event_key(event), ()), ())
        finally:
            self.payload = None

    def _send_queued(self, event: str | Enum, payload: object) -> bool:
        rule = self._send(event, payload)
        return rule is not None and rule.target is not STAY

    def _stop(self) -> bool:
        route = _Route(self._nowhere, self._nowhere)
        leaf, _ = self._plan_unwinding(route)
        route.leave(leaf.path)
        self._take(route)
        return True

    def _settle(self, rule: Rule | None) -> None:
        """After a tick's first try of the rules, try again for as long as anything happens."""
        fired: tuple[int, ...] = ()  # by identity, as two rules may be equal
        while True:
            changed = self._queue and self._drain()
            if rule is not None:
                fired += (id(rule),)
            elif not changed:
                return
            rule = self._fire_first(self._leaf.tick_rules, fired)

    def _fire_first(self, linked: Iterable[_LinkedRule], fired: tuple[int, ...]) -> Rule | None:
        for rule, source, seconds, guard in linked:
            if seconds is not None and source.time < seconds:
                continue
            if fired and id(rule) in fired:
                continue
            if guard is None or guard():
                if rule.target is STAY:
                    self._stay(rule)
                else:
                    self._take(self._route(rule.target), rule)
                return rule
        return None

    def _run(self, request: _Call) -> object:
        """Serve a request from outside, then all those that its hooks make."""
        self._ready = False
        try:
            result = request()
            if self._queue:
                self._drain()
            return result
        finally:
            self._rest()

    def _rest(self) -> None:
        self._ready = self._leaf is not self._nowhere
        self._queue = []
        self._judged_in = []

    def _defer(self, call: str, request: Callable[[], bool]) -> None:
        if not self._leaf.path:
            raise self._not_ready(call)
        self._queue.append(request)

    def _drain(self) -> bool:
        """Judge the queued requests in order. Returns whether any of them changed the state."""
        changed = False
        judged_in = self._judged_in
        while len(judged_in) < len(self._queue) and self._leaf.path:  # `stop` drops the rest
            if len(judged_in) == _MAX_REQUESTS:
                # The later half, so that states which only led into the loop are left out.
                lap = list(dict.fromkeys(judged_in[_MAX_REQUESTS // 2 :]))
                problem = f"more than {_MAX_REQUESTS} requests: {' -> '.join([*lap, lap[0]])}"
                raise TransitionLoopError(f"{self.name}: {problem}. Stop one hook from asking.")
            judged_in.append(self._leaf.name)
            changed |= self._queue[len(judged_in) - 1]()
        return changed

    # Finding a state by its key

    def _register(self, node: _Node) -> None:
        self._nodes[node.name] = node
        self._by_key[node.name] = node
        aliases: list[Key] = [] if type(node.state) is State else [type(node.state)]
        # To a dictionary, IntEnum members of one value are the same key, even from two enums.
        if node.member is not None and node.member != node.member.value:
            aliases.append(node.member)
        for alias in aliases:
            if len(self._added_as(alias)) == 1:
                self._by_key[alias] = node
            else:
                self._by_key.pop(alias, None)

    def _target(self, key: Key) -> _Node | _Marker:
        return BACK if key is BACK else self._node(key)

    def _node(self, key: Key) -> _Node:
        try:
            return self._by_key[key]
        except (KeyError, TypeError):  # a state that is a dataclass has no hash
            return self._search(key)

    def _search(self, key: Key) -> _Node:
        """Find a key that `_by_key` doesn't hold, or say what is wrong with it."""
        found = self._added_as(key)
        if len(found) == 1:
            return found[0]
        if _is_member(key) and not found:
            namesake = self._nodes.get(_name_of(key))
            if namesake and namesake.member is None:
                return namesake
        raise UnknownStateError(f"{self.name}: {self._why_unknown(key, found)}") from None

    def _added_as(self, key: Key) -> list[_Node]:
        if key is None or key is State:
            return []
        nodes = self._nodes.values()
        return [n for n in nodes if key is n.state or key is type(n.state) or key is n.member]

    def _why_unknown(self, key: Key, twins: list[_Node]) -> str:
        if isinstance(key, _Marker):
            return f"{key!r} is not a state. ANY is a rule's source; STAY and BACK are targets."
        if isinstance(key, State):
            return f"{key!r} is not in this machine. Pass its name, or add it first."
        shown = repr(getattr(key, "__name__", key))
        problem = f"{shown} was added more than once" if twins else f"no state {shown}"
        names = [node.name for node in twins]
        names = names or get_close_matches(_name_of(key), self._nodes, n=1, cutoff=0)
        fix = f"Did you mean {' or '.join(map(repr, names))}?" if names else "Add it first."
        return f"{problem}. {fix}"

    # Errors and warnings

    def _check_building(self, **callbacks: object) -> None:
        if self._leaf.path:
            raise self._error("it has already started. Add all states and rules before start()")
        for name, callback in callbacks.items():
            if callback is not None and not callable(callback):
                raise self._error(f"{name}={callback!r} is not a function. Leave out the ()")

    def _warn_if_lazy(self, place: str, **functions: object) -> None:
        for name, function in functions.items():
            if callable(function) and _is_lazy(function):
                problem = f"the {name} of {place} is a generator or async, so its body never runs"
                fix = "Make it a plain function, and wait with after= or a guard"
                self._warn(f"{problem}. {fix}")

    def _warn(self, problem: str) -> None:
        """The warning points at the user's own line."""
        stacklevel = 1
        frame = inspect.currentframe()
        while frame and frame.f_globals.get("_IS_NOT_USER_CODE"):
            stacklevel += 1
            frame = frame.f_back
        warnings.warn(f"{self.name}: {problem}.", StateMachineWarning, stacklevel)

    def _not_ready(self, call: str) -> StateMachineError:
        if self._leaf.path:
            return self._error(f"{call}() was called inside a hook. Call it from your main loop")
        if self._previous.path:
            return self._error(f"{call}() was called after stop(). Call start() first")
        return self._error(f"{call}() was called too early. Call start() first")

    def _error(self, problem: str) -> StateMachineError:
        return StateMachineError(f"{self.name}: {problem}.")


def _difference(source: _Node, route: _Route) -> tuple[tuple[_Node, ...], tuple[_Node, ...]]:
    """The states that a change leaves and those that it enters, each outside in."""
    shared_parents = sum(node in source.path for node in route.target.path[:-1])
    return source.path[shared_parents:], route.leaf.path[shared_parents:]


def _read_timers(nodes: tuple[_Node, ...], saved: list[float]) -> list[tuple[_Node, float]]:
    if len(saved) != len(nodes):
        raise ValueError("its states nest differently")
    return [(node, float(saved[index])) for index, node in enumerate(nodes)]


def _keys(keys: Key | Iterable[Key]) -> tuple[Key, ...]:
    if isinstance(keys, str | Enum | State) or not isinstance(keys, Iterable):
        return (keys,)
    return tuple(keys)


def _event_key(event: str | Enum) -> object:
    """The type tells apart IntEnum members of one value."""
    return event if isinstance(event, str) else (type(event), event)


def _is_member(key: object) -> TypeGuard[Enum]:
    """Whether it is a user's Enum member. One that is also a string counts as the string."""
    return isinstance(key, Enum) and not isinstance(key, str | _Marker)


def _is_time(seconds: object) -> bool:
    return isinstance(seconds, int | float) and seconds >= 0


def _is_lazy(function: Callable[..., object]) -> bool:
    """Whether calling it only makes a generator or a coroutine."""
    while isinstance(function, partial):
        function = function.func
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    return inspect.iscode(code) and bool(code.co_flags & _RUNS_LATER)


def _name_of(key: object) -> str:
    """A name as it is; a member's name in lower case; a class's name in snake_case."""
    if isinstance(key, str):
        return key
    if isinstance(key, Enum):
        return str(key.name).lower()
    if isinstance(key, State) and hasattr(key, "machine"):
        return key.name
    name = (key if isinstance(key, type) else type(key)).__name__
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
