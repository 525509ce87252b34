"""A state machine for games. Copy this file: it needs only the standard library.

    machine = StateMachine(hero, name="hero")
    machine.add("idle").add("move", update=hero.run)    # a name with callbacks,
    machine.add(Jump())                                 # or a State subclass
    machine.transition(["idle", "move"], Jump, when=hero.wants_jump)
    machine.transition(Jump, "idle", after=0.5)
    machine.start("idle")

    machine.update(dt)                                  # once a tick

From Kettlehop. Copyright (c) 2026 The Kettlehop contributors; MIT licence.
"""

import itertools
import re
from collections.abc import Callable, Container, Iterable, Mapping
from difflib import get_close_matches
from enum import Enum
from functools import partial
from typing import Any, Generic, NamedTuple, Self, TypeVar

Owner = TypeVar("Owner")

_MAX_REQUESTS = 100
_ROUNDING = 1 - 1e-9  # sixty steps of 1/60 can add up to just under one second
_numbers = itertools.count(1)


class StateMachineError(Exception):
    """The machine was built or used wrongly."""


class UnknownStateError(StateMachineError):
    """A key names no state of the machine."""


class TransitionLoopError(StateMachineError):
    """Hooks keep asking for changes."""


class State(Generic[Owner]):
    """Override the hooks that you need. `StateMachine.add` sets the three attributes."""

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

    def exit(self, following: "State[Owner]") -> None:
        pass

    def __repr__(self) -> str:
        return f"<state {getattr(self, 'name', type(self).__name__)}>"


class _Wildcard(Enum):
    ANY = "any"


ANY = _Wildcard.ANY
Key = str | type[State[Any]]


class Rule(NamedTuple):
    """A declared change. No `sources` means any state."""

    sources: tuple[Key, ...]
    target: Key
    on: str | None
    when: Callable[[], object] | None
    after: float | None
    reenter: bool

    @property
    def label(self) -> str:
        on = f"on {self.on}" if self.on is not None else ""
        after = f"after {round(self.after, 3):g} s" if self.after is not None else ""
        when = f"when {getattr(self.when, '__name__', 'guard')}" if self.when is not None else ""
        return " ".join(filter(None, (on, after, when))) or "always"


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


class _Node:
    """The machine's own notes on a state, kept apart so that subclasses cannot clash with them."""

    def __init__(self, state: State[Any], parent_key: Key | None, history: bool) -> None:
        self.state, self.parent_key, self.history = state, parent_key, history
        self.enter: Callable[[], object] | None = None
        self.update: Callable[[float], object] | None = None
        self.exit: Callable[[], object] | None = None
        self.to: tuple[Key, ...] | None = None
        self.time = 0.0
        # The rest is worked out at start.
        self.path: tuple[_Node, ...] = ()  # its parents and itself, outside in
        self.child: _Node | None = None  # the child that entering it leads to
        self.allowed: list[str] | None = None
        self.updates: list[Callable[[float], object]] = []
        self.rules: dict[str | None, list[tuple[Rule, _Node]]] = {}  # by event; with whose timer
        self.routes: dict[Key, _Route] = {}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"routes": {}}

    def hooks(self, name: str, *arguments: object) -> list[Callable[..., object]]:
        """The method and the callback for one hook, leaving out those that do nothing."""
        method, callback = getattr(self.state, name), getattr(self, name)
        found = [] if callback is None else [callback]
        if getattr(method, "__func__", None) is not getattr(State, name):
            found.insert(0, partial(method, *arguments) if arguments else method)
        return found


class _Route:
    """All that a change from one innermost state does. Working it out once makes changes fast."""

    def __init__(self, source: _Node, target: _Node) -> None:
        self.leaf = target
        while self.leaf.child:
            self.leaf = self.leaf.child
        staying = sum(node in source.path for node in target.path[:-1])
        exited, self.entered = source.path[staying:][::-1], self.leaf.path[staying:]
        previous = source.state if source.path else None
        self.exits = [hook for node in exited for hook in node.hooks("exit", self.leaf.state)]
        self.enters = [hook for node in self.entered for hook in node.hooks("enter", previous)]
        self.memories = [pair for pair in itertools.pairwise(self.leaf.path) if pair[0].history]
        self.reenters = target in source.path
        lists = [node.allowed for node in exited if node.allowed is not None]
        listed = any(node.state.name in names for names in lists for node in target.path)
        self.allowed = listed or not lists


class StateMachine(Generic[Owner]):
    """Add states and rules, `start`, then `update` once a tick."""

    def __init__(self, owner: Owner | None = None, *, name: str | None = None) -> None:
        self.owner = owner
        self.name = str(next(_numbers)) if name is None else name
        self.payload: Any = None
        self._nodes: dict[str, _Node] = {}
        self._by_key: dict[Key, _Node] = {}  # the names, and each class that was added only once
        self._rules: list[Rule] = []
        self._listeners: list[tuple[Callable[[Change], object], bool]] = []
        self._leaf = self._previous = _Node(State(), None, False)  # nowhere: its path is empty
        self._ready = False  # started, and not inside a hook
        self._queue: list[Callable[[], bool]] = []
        self._trail: list[str] = []  # the state that each request served so far was judged in

    def __getstate__(self) -> dict[str, object]:
        at_rest = {"_queue": [], "_trail": [], "_ready": bool(self._leaf.path), "payload": None}
        return vars(self) | at_rest | {"_listeners": []}

    # Building

    def add(
        self,
        name_or_state: str | State[Owner],
        *,
        name: str | None = None,
        parent: Key | None = None,
        history: bool = False,
        enter: Callable[[], object] | None = None,
        update: Callable[[float], object] | None = None,
        exit: Callable[[], object] | None = None,
        to: Key | Iterable[Key] | None = None,
    ) -> Self:
        """Add a state. `to` lists where `go` may lead; `history` resumes the last child."""
        self._check_building(enter=enter, update=update, exit=exit)
        state: State[Any] = State() if isinstance(name_or_state, str) else name_or_state
        if not isinstance(state, State) or hasattr(state, "machine"):
            raise self._error(f"cannot add {state!r}. Pass a name or a new instance, as in Jump()")
        name = _name_of(name_or_state) if name is None else name
        if name in self._nodes:
            raise self._error(f"'{name}' was added twice. Give one another name")
        state.name, state.owner, state.machine = name, self.owner, self
        node = self._nodes[name] = _Node(state, parent, history)
        self._by_key[name] = self._by_key[type(state)] = node
        if len(self._names_of(type(state))) > 1 or type(state) is State:
            del self._by_key[type(state)]
        node.enter, node.update, node.exit = enter, update, exit
        node.to = None if to is None else _keys(to)
        return self

    def transition(
        self,
        source: Key | Iterable[Key] | _Wildcard,
        target: Key,
        *,
        on: str | None = None,
        when: Callable[[], object] | None = None,
        after: float | None = None,
        reenter: bool = False,
    ) -> Self:
        """Declare a rule. Of those that apply, the first declared wins."""
        self._check_building(when=when)
        sources = () if source is ANY else _keys(source)
        if source is not ANY and not sources:
            raise self._error(f"the rule to '{_name_of(target)}' has no source. Name one, or ANY")
        if on is not None and not isinstance(on, str):
            raise self._error(f"on={on!r} is not an event's name. Declare a rule for each event")
        if after is not None and not (isinstance(after, int | float) and after >= 0):
            raise self._error(f"after={after!r} is not a time. Give seconds, 0 or more")
        self._rules.append(Rule(sources, target, on, when, after, reenter))
        return self

    def start(self, key: Key) -> Self:
        """Check every key, then enter the first state."""
        if self._leaf.path:
            raise self._error("it has already started. Use go() to change state")
        self._link()
        self._run(partial(self._take, self._route(key)))
        return self

    # Running

    def update(self, dt: float) -> None:
        """One tick: advance the timers, fire rules, then run the update hooks outside in."""
        if not self._ready:
            raise self._not_ready("update")
        for node in self._leaf.path:
            node.time += dt
        self._ready = False
        try:
            if None in self._leaf.rules:
                self._fire_rules()
            for hook in self._leaf.updates:
                hook(dt)
                if self._queue and self._drain():
                    break
        finally:
            self._ready = True
            if self._queue:
                self._queue, self._trail = [], []

    def go(self, key: Key, *, reenter: bool = False) -> bool | None:
        """Ask for a change. Returns whether it happened, or None inside a hook, where it queues."""
        if not self._ready:
            self._node(key)  # a typo raises here, where the traceback shows it
            self._defer("go", partial(self._go, key, reenter))
            return None
        self._ready = False  # from here it is _run, written out for speed
        try:
            changed = self._go(key, reenter)
            if self._queue:
                self._drain()
            return changed
        finally:
            self._ready = True
            if self._queue:
                self._queue, self._trail = [], []

    def send(self, event: str, payload: object = None) -> bool | None:
        """Fire the first rule for `event`. Returns whether there was one, or None inside a hook."""
        request = partial(self._send, event, payload)
        if not self._ready:
            self._defer("send", request)
            return None
        return bool(self._run(request))

    def listen(self, callback: Callable[[Change], object], *, refusals: bool = False) -> None:
        """Call back after each change, and with `refusals` after each refused `go`."""
        self._listeners = [*self._listeners, (callback, refusals)]

    def unlisten(self, callback: Callable[[Change], object]) -> None:
        self._listeners = [entry for entry in self._listeners if entry[0] != callback]

    # Asking

    @property
    def current(self) -> State[Owner] | None:
        return self._leaf.state if self._leaf.path else None

    @property
    def previous(self) -> State[Owner] | None:
        return self._previous.state if self._previous.path else None

    @property
    def path(self) -> tuple[State[Owner], ...]:
        return tuple(node.state for node in self._leaf.path)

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
        return self._node(key) in self._leaf.path

    def time_in(self, key: Key) -> float:
        if not self.is_in(key):
            raise self._error(f"'{self[key].name}' is not active. Ask is_in() before time_in()")
        return self._node(key).time

    def can_go(self, key: Key, *, reenter: bool = False) -> bool:
        self._node(key)
        if not self._leaf.path:
            return False
        route = self._route(key)
        return route.allowed and (reenter or not route.reenters)

    def parent_of(self, key: Key) -> State[Owner] | None:
        parent = self._node(key).parent_key
        return None if parent is None else self[parent]

    def has_history(self, key: Key) -> bool:
        return self._node(key).history

    def allowed_from(self, key: Key) -> tuple[State[Owner], ...] | None:
        """The states in its `to` and `next_states`, or None if it declares neither."""
        node = self._node(key)
        lists = [_keys(keys) for keys in (node.to, node.state.next_states()) if keys is not None]
        return tuple(self[key] for keys in lists for key in keys) if lists else None

    # Saving

    def snapshot(self) -> dict[str, Any]:
        """Where the machine is, as JSON-ready data for `restore`."""
        if not self._leaf.path:
            raise self._not_ready("snapshot")
        nodes = self._nodes.items()
        return {
            "state": self._leaf.state.name,
            "previous": self._previous.state.name if self._previous.path else None,
            "timers": [node.time for node in self._leaf.path],
            "history": {name: n.child.state.name for name, n in nodes if n.history and n.child},
        }

    def restore(self, data: Mapping[str, Any]) -> None:
        """Return to a snapshot, running no hooks. It also starts a machine that hasn't started."""
        if not self._leaf.path:
            self._link()
        elif not self._ready:
            raise self._not_ready("restore")
        try:
            leaf, last = self._node(data["state"]), data["previous"]
            previous = _Node(State(), None, False) if last is None else self._node(last)
            timers = list(zip(leaf.path, map(float, data["timers"]), strict=True))
            parents = [node for node in self._nodes.values() if node.history and node.child]
            history = [(node, self._node(data["history"][node.state.name])) for node in parents]
            if leaf.child or any(child.path[:-1] != parent.path for parent, child in history):
                raise ValueError("its states nest differently")
        except (KeyError, TypeError, ValueError) as error:
            raise self._error(f"that is not a snapshot of this machine ({error!r})") from error
        self._leaf, self._previous, self._ready = leaf, previous, True
        for node, time in timers:
            node.time = time
        for parent, child in history:
            parent.child = child

    # Inside

    def _link(self) -> None:
        for node in self._nodes.values():
            node.path, node.child, node.rules = (node,), None, {}
            while (key := node.path[0].parent_key) is not None:
                if self._node(key) in node.path:
                    raise self._error(f"'{self[key].name}' is inside itself. Check each parent=")
                node.path = (self._node(key), *node.path)
        rules = [(r, list(map(self._node, r.sources)), self._node(r.target)) for r in self._rules]
        for name, node in self._nodes.items():
            for parent, child in itertools.pairwise(node.path[-2:]):
                parent.child = parent.child or child
            allowed = self.allowed_from(name)
            node.allowed = None if allowed is None else [state.name for state in allowed]
            node.updates = [hook for level in node.path for hook in level.hooks("update")]
            for rule, sources, target in rules:
                active = [level for level in node.path if level in (sources or [node])]
                if active and (rule.reenter or target not in node.path):
                    node.rules.setdefault(rule.on, []).append((rule, active[0]))

    def _route(self, key: Key) -> _Route:
        route = self._leaf.routes.get(key)
        if route is None:
            target = self._node(key)
            route = _Route(self._leaf, target)
            if not any(node.history for node in route.leaf.path[len(target.path) - 1 :]):
                self._leaf.routes[key] = route  # without history, it always ends in one place
        return route

    def _take(self, route: _Route, rule: Rule | None = None) -> None:
        for hook in route.exits:
            hook()
        source = self._previous = self._leaf
        self._leaf = route.leaf
        for node in route.entered:
            node.time = 0.0
        if route.memories:
            for parent, child in route.memories:
                parent.child = child
        for hook in route.enters:
            hook()
        if self._listeners and source.path:
            cause = rule.label if rule else "go"
            self._notify(Change(self, source.state, route.leaf.state, True, rule, cause))

    def _go(self, key: Key, reenter: bool) -> bool:
        route = self._leaf.routes.get(key) or self._route(key)
        if route.allowed and (reenter or not route.reenters):
            self._take(route)
            return True
        reason = "already active" if route.reenters and not reenter else "not allowed"
        self._notify(Change(self, self._leaf.state, self[key], False, None, f"refused: {reason}"))
        return False

    def _send(self, event: str, payload: object) -> bool:
        self.payload = payload
        try:
            return self._fire_first(event, ()) is not None
        finally:
            self.payload = None

    def _fire_rules(self) -> None:
        fired: list[int] = []
        while True:
            rule = self._fire_first(None, fired)
            changed = bool(self._queue) and self._drain()
            if rule:
                fired.append(id(rule))
            elif not changed:
                return

    def _fire_first(self, event: str | None, fired: Container[int]) -> Rule | None:
        for rule, source in self._leaf.rules.get(event, ()):
            if rule.after is not None and source.time < rule.after * _ROUNDING:
                continue
            if not (fired and id(rule) in fired) and (rule.when is None or rule.when()):
                self._take(self._route(rule.target), rule)
                return rule
        return None

    def _run(self, request: Callable[[], object]) -> object:
        """Serve a request from outside, then all those that its hooks make."""
        self._ready = False
        try:
            result = request()
            self._drain()
            return result
        finally:
            self._ready, self._queue, self._trail = True, [], []

    def _defer(self, call: str, request: Callable[[], bool]) -> None:
        if not self._leaf.path:
            raise self._not_ready(call)
        self._queue.append(request)

    def _drain(self) -> bool:
        """Judge the queued requests in order. Returns whether any of them changed the state."""
        changed, trail = False, self._trail
        while len(trail) < len(self._queue):
            if len(trail) == _MAX_REQUESTS:
                lap = list(dict.fromkeys(trail[_MAX_REQUESTS // 2 :]))  # past the way in
                problem = f"more than {_MAX_REQUESTS} requests: {' -> '.join([*lap, lap[0]])}"
                raise TransitionLoopError(f"{self.name}: {problem}. Stop one hook from asking.")
            trail.append(self._leaf.state.name)
            changed |= self._queue[len(trail) - 1]()
        return changed

    def _notify(self, change: Change) -> None:
        for callback, refusals in self._listeners:
            if change.accepted or refusals:
                callback(change)

    def _node(self, key: Key) -> _Node:
        if key in self._by_key:
            return self._by_key[key]
        twins, shown = self._names_of(key), repr(getattr(key, "__name__", key))
        problem = f"{shown} was added more than once" if twins else f"no state {shown}"
        names = twins or get_close_matches(_name_of(key), self._nodes, n=1, cutoff=0)
        fix = f"Did you mean {' or '.join(map(repr, names))}?" if names else "Add it first."
        raise UnknownStateError(f"{self.name}: {problem}. {fix}")

    def _names_of(self, kind: Key) -> list[str]:
        return [name for name, node in self._nodes.items() if type(node.state) is kind]

    def _check_building(self, **callbacks: object) -> None:
        if self._leaf.path:
            raise self._error("it has already started. Add all states and rules before start()")
        for name, callback in callbacks.items():
            if callback is not None and not callable(callback):
                raise self._error(f"{name}={callback!r} is not a function. Leave out the ()")

    def _not_ready(self, call: str) -> StateMachineError:
        if self._leaf.path:
            return self._error(f"{call}() was called inside a hook. Call it from your main loop")
        return self._error(f"{call}() was called too early. Call start() first")

    def _error(self, problem: str) -> StateMachineError:
        return StateMachineError(f"{self.name}: {problem}.")


def _keys(keys: Key | Iterable[Key]) -> tuple[Key, ...]:
    return tuple(keys) if isinstance(keys, Iterable) and not isinstance(keys, str) else (keys,)


def _name_of(key: object) -> str:
    """A name as it is; for a class or an instance, the class's name in snake_case."""
    if isinstance(key, str):
        return key
    name = (key if isinstance(key, type) else type(key)).__name__
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
