"""Random graphs under random calls, with hooks that make requests of their own."""

import contextlib
import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fsm import ANY, State, StateMachine, TransitionLoopError
from game.fsm.checks import unreachable
from game.fsm.graph import children, lineage
from tests.support import FUZZ_SCALE

# Random rules include some that can never fire.
pytestmark = pytest.mark.filterwarnings("ignore::game.fsm.StateMachineWarning")

EVENTS = st.sampled_from("xy")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120 * FUZZ_SCALE)


class Probe(State):
    """Keeps the owner, a list, as the stack of states that were entered and not yet exited."""

    def __init__(self, requests):
        self.requests = requests

    def enter(self, previous):
        self.owner.append(self.name)
        assert self.owner == lineage(self.machine, self.name)
        self.ask("enter")

    def update(self, dt):
        assert self.name in self.owner
        self.ask("update")

    def exit(self, following):
        assert self.owner.pop() == self.name
        self.ask("exit")

    def ask(self, hook):
        if hook in self.requests:
            assert perform(self.machine, self.requests[hook]) is None


def perform(machine, call):
    match call:
        case ("go", name, reenter):
            return machine.go(name, reenter=reenter)
        case (method, argument):
            return getattr(machine, method)(argument)


@st.composite
def machines_and_calls(draw, declared_only=False):
    names = list("abcdefg"[: draw(st.integers(1, 7))])
    keys = st.sampled_from(names)
    requests = st.tuples(st.just("send"), EVENTS)
    requests |= st.tuples(st.just("go"), keys, st.booleans())
    machine = StateMachine([])
    for index, name in enumerate(names):
        hooks = st.dictionaries(st.sampled_from(["enter", "update", "exit"]), requests, max_size=1)
        lists = st.lists(keys, max_size=2)
        machine.add(
            Probe(draw(hooks)),
            name=name,
            parent=draw(st.sampled_from([None, *names[:index]])),
            history=draw(st.booleans()),
            to=draw(lists if declared_only else st.none() | lists),
        )
    for _ in range(draw(st.integers(0, 6))):
        machine.transition(
            draw(st.just(ANY) | st.lists(keys, min_size=1, max_size=2)),
            draw(keys),
            on=draw(st.none() | EVENTS),
            after=draw(st.sampled_from([None, 0, 1, 2])),
            reenter=draw(st.booleans()),
        )
    calls = st.lists(requests | st.tuples(st.just("update"), st.just(1)), min_size=5, max_size=20)
    return machine, [("start", draw(keys)), *draw(calls)]


def play(machine, calls):
    for call in calls:
        with contextlib.suppress(TransitionLoopError):
            perform(machine, call)
        yield call


@seeded
@given(machines_and_calls())
def test_every_enter_has_one_exit_and_the_active_states_are_one_path(case):
    machine, calls = case
    for _ in play(machine, calls):
        path = [state.name for state in machine.path]
        assert machine.owner == path == lineage(machine, machine.current.name)
        assert not children(machine, path[-1])
        assert {state.name for state in machine.states if machine.is_in(state.name)} == set(path)
        timers = [machine.time_in(name) for name in path]
        assert timers == sorted(timers, reverse=True)


@seeded
@given(machines_and_calls())
def test_a_copy_and_a_restored_machine_go_on_exactly_as_the_original(case):
    machine, calls = case
    restored = pickle.loads(pickle.dumps(machine))
    list(play(machine, calls[:4]))
    restored.restore(json.loads(json.dumps(machine.snapshot())))
    restored.owner.extend(machine.owner)
    twins = [machine, restored, pickle.loads(pickle.dumps(machine))]
    for _ in zip(*(play(twin, calls[4:]) for twin in twins), strict=True):
        assert machine.snapshot() == twins[1].snapshot() == twins[2].snapshot()


@seeded
@given(machines_and_calls(declared_only=True))
def test_a_state_reported_as_unreachable_is_never_entered(case):
    machine, calls = case
    lost = unreachable(machine, calls[0][1])
    for _ in play(machine, calls):
        assert not any(map(machine.is_in, lost))
