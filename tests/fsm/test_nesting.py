"""Parents and children, and entering an active state again."""

from functools import partial

import pytest

from game.fsm import ANY
from tests.fsm.support import TREE, build, heard


@pytest.mark.parametrize(
    ("target", "hooks"), [("move", "-move +move"), ("ground", "-move -ground +ground +idle")]
)
def test_an_active_target_is_entered_again_only_on_request(target, hooks):
    machine = build(TREE).transition(ANY, target, on="plain")
    machine.transition(ANY, target, on="again", reenter=True).start("move")
    for reenter in (partial(machine.go, target, reenter=True), partial(machine.send, "again")):
        machine.go("move")
        machine.update(1)
        heard(machine)
        assert machine.go(target) is machine.can_go(target) is machine.send("plain") is False
        assert reenter() is True
        assert (heard(machine), machine.time_in(target)) == (hooks, 0)


def test_a_rule_to_an_active_target_gives_way_to_the_next():
    machine = build("a b").transition(ANY, "a", on="hit").transition(ANY, "b", on="hit").start("a")
    assert machine.send("hit") and machine.is_in("b")


def test_exits_run_inside_out_then_enters_outside_in_and_shared_parents_stay():
    machine = build(TREE).start("ground")
    assert heard(machine) == "+ground +idle"
    machine.go("move")
    assert heard(machine) == "-idle +move"
    machine.go("fall")
    assert heard(machine) == "-move -ground +air +fall"


def test_a_child_may_be_added_before_its_parent():
    assert heard(build("p/a p").start("p")) == "+p +a"
