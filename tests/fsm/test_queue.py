"""Run to completion: requests from inside a hook wait, and loops are stopped."""

import pytest

from game.fsm import ANY, TransitionLoopError
from tests.fsm.support import TREE, build, heard


@pytest.mark.parametrize("place", ["enter", "update", "exit", "guard", "listener"])
@pytest.mark.parametrize("call", ["go", "send"])
def test_a_request_from_inside_waits_but_is_served_before_the_call_returns(place, call):
    answers = []

    def ask(*arguments):
        if not answers:
            answers.append(getattr(machine, call)("c"))
            answers.append(machine.is_in("c"))
        return True

    hooks = {
        "exit": {"a": {"exit": ask}},
        "enter": {"b": {"enter": ask}},
        "update": {"b": {"update": ask}},
    }
    machine = build("a b c", **hooks.get(place, {})).transition(ANY, "c", on="c")
    machine.transition("a", "b", when=ask if place == "guard" else None).start("a")
    if place == "listener":
        machine.listen(ask)
    machine.update(1)
    assert answers == [None, False]
    assert (machine.previous.name, machine.current.name) == ("b", "c")


def test_queued_requests_are_judged_in_order_each_against_the_state_at_its_turn():
    def ask():
        for name in "dbcb":
            machine.go(name)

    machine = build("a b c d", a={"enter": ask, "to": ["b"]}, b={"to": ["c"]}, c={"to": ["d"]})
    machine.start("a")
    assert heard(machine) == "-a +b -b +c"
    machine.update(1)
    assert heard(machine) == "c"


def test_a_whole_change_finishes_before_a_request_from_its_first_hook():
    machine = build(TREE, air={"enter": lambda: machine.go("dead")}).start("dead")
    heard(machine)
    assert machine.go("air") is True
    assert heard(machine) == "-dead +rise -rise -air +dead"


def test_a_hundred_requests_in_each_call_are_fine_and_one_more_is_not():
    machine = build("a", a={"update": lambda count: [machine.send("x") for _ in range(count)]})
    machine.start("a")
    machine.update(100)
    machine.update(100)
    with pytest.raises(TransitionLoopError):
        machine.update(101)


def test_a_loop_is_named_without_the_way_into_it_and_the_machine_survives():
    hooks = {a: {"enter": lambda b=b: machine.go(b)} for a, b in ("wx", "xy", "yz", "zx")}
    machine = build("rest w x y z", **hooks).start("rest")
    with pytest.raises(TransitionLoopError, match=r"^m: .*: (.) -> . -> . -> \1\.") as error:
        machine.go("w")
    assert "w ->" not in str(error.value)
    assert machine.go("rest") is True


def test_a_loop_through_guards_is_named_too():
    machine = build("a b c")
    machine.transition("a", "c", when=lambda: machine.go("b"))
    machine.transition("b", "c", when=lambda: machine.go("a")).start("a")
    with pytest.raises(TransitionLoopError, match="a -> b -> a"):
        machine.update(1)
