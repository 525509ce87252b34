"""Mistakes in building or using a machine, and exceptions from its hooks."""

from functools import partial

import pytest

from game.fsm import State, StateMachineError, UnknownStateError
from tests.fsm.support import TREE, build, fail, heard


@pytest.mark.parametrize(
    "mistake",
    [
        lambda machine: machine.start("idel"),
        lambda machine: machine.add("x", parent="idel").start("dead"),
        lambda machine: machine.add("x", to=["idel"]).start("dead"),
        lambda machine: machine.transition("idel", "dead").start("dead"),
        lambda machine: machine.transition("air", "idel").start("dead"),
        lambda machine: machine.add("x", enter=partial(machine.go, "idel")).start("x"),
        lambda machine: machine.start("dead").go("idel"),
        lambda machine: machine.start("dead").can_go("idel"),
        lambda machine: machine.start("dead").is_in("idel"),
        lambda machine: machine.start("dead").time_in("idel"),
        lambda machine: machine[type("Idel", (State,), {})],
    ],
)
def test_an_unknown_key_names_the_machine_and_the_nearest_state(mistake):
    with pytest.raises(UnknownStateError, match=r"^m: no state '[Ii]del'. Did you mean 'idle'\?$"):
        mistake(build(TREE))


@pytest.mark.parametrize(
    ("mistake", "problem"),
    [
        (lambda machine: machine.add("a"), "added twice"),
        (lambda machine: machine.add(State), "new instance"),
        (lambda machine: machine.add(machine["a"], name="c"), "new instance"),
        (lambda machine: machine.add("c", enter=3), "not a function"),
        (lambda machine: machine.add("c", parent="c").start("a"), "inside itself"),
        (lambda machine: machine.add("c", to=3).start("a"), "no state 3"),
        (lambda machine: machine.transition([], "a"), "no source"),
        (lambda machine: machine.transition("a", "b", when=True), "not a function"),
        (lambda machine: machine.transition("a", "b", on=["x", "y"]), "not an event"),
        (lambda machine: machine.transition("a", "b", after="1"), "not a time"),
        (lambda machine: machine.transition("a", "b", after=-1), "not a time"),
        (lambda machine: machine.transition("a", "b", after=float("nan")), "not a time"),
        (lambda machine: machine.start("a").add("c"), "already started"),
        (lambda machine: machine.start("a").transition("a", "b"), "already started"),
        (lambda machine: machine.start("a").start("a"), "already started"),
        (lambda machine: machine.update(1), "too early"),
        (lambda machine: machine.go("a"), "too early"),
        (lambda machine: machine.send("hit"), "too early"),
        (lambda machine: machine.snapshot(), "too early"),
        (lambda m: m.add("c", enter=partial(m.update, 1)).start("c"), "inside a hook"),
        (lambda m: m.add("c", enter=partial(m.restore, {})).start("c"), "inside a hook"),
    ],
)
def test_misuse_raises_an_error_that_says_what_is_wrong(mistake, problem):
    with pytest.raises(StateMachineError, match=f"^m: .*{problem}"):
        mistake(build("a b"))


def test_a_start_that_fails_its_checks_runs_no_hook_and_can_be_mended():
    machine = build("a").transition("a", "b", on="hit")
    with pytest.raises(UnknownStateError):
        machine.start("a")
    assert heard(machine) == ""
    assert machine.add("b").start("a").send("hit")


@pytest.mark.parametrize("call", ["go", "send", "update"])
@pytest.mark.parametrize(("state", "hook"), [("a", "exit"), ("b", "enter")])
def test_an_exception_drops_the_queue_and_leaves_the_machine_working(call, state, hook):
    faults = [ZeroDivisionError]

    def fail_once():
        if faults:
            machine.go("never")
            raise faults.pop()

    machine = build("a b c never", **{state: {hook: fail_once}})
    machine.transition("a", "b", on="b").transition("a", "b").start("a")
    with pytest.raises(ZeroDivisionError):
        getattr(machine, call)(1 if call == "update" else "b")
    assert machine.current.name == state
    assert machine.go("c") is True
    machine.update(1)
    assert "+never" not in heard(machine)


def test_a_failing_first_enter_guard_update_or_listener_leaves_it_working():
    machine = build("a b", a={"enter": fail, "update": fail})
    machine.transition("a", "b", on="hit", when=fail).listen(fail)
    for call, argument in (("start", "a"), ("update", 1), ("send", "hit"), ("go", "b")):
        with pytest.raises(ZeroDivisionError):
            getattr(machine, call)(argument)
    assert machine.is_in("b") and machine.go("b") is False
