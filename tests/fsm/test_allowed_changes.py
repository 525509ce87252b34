"""Where `go` may lead: `to` and `next_states`."""

import pytest

from game.fsm import State, StateMachine
from tests.fsm.support import TREE, build, heard


@pytest.mark.parametrize(
    ("lists", "target", "allowed"),
    [
        ({}, "dead", True),
        ({"idle": []}, "dead", False),
        ({"idle": ["move"]}, "move", True),
        ({"idle": ["move"]}, "dead", False),
        ({"idle": ["air"]}, "fall", True),
        ({"idle": ["rise"]}, "air", False),
        ({"ground": []}, "move", True),
        ({"ground": []}, "dead", False),
        ({"ground": ["dead"], "idle": []}, "dead", True),
        ({"ground": [], "idle": ["dead"]}, "dead", True),
        ({"ground": ["move"], "idle": []}, "move", False),
        ({"dead": []}, "dead", True),
    ],
    ids=str,
)
def test_only_the_states_that_would_exit_have_a_say(lists, target, allowed):
    machine = build(TREE, **{name: {"to": to} for name, to in lists.items()}).start("idle")
    machine.update(1)
    heard(machine)
    before = machine.snapshot()
    assert machine.can_go(target) is allowed
    assert machine.go(target) is allowed
    assert machine.is_in(target) is allowed
    if not allowed:
        assert (heard(machine), machine.snapshot()) == ("", before)


def test_next_states_is_the_class_form_of_to():
    class Flee(State):
        def next_states(self):
            return (Defeated,)

    class Defeated(State):
        def next_states(self):
            return ()

    machine = StateMachine().add(Flee()).add(Defeated()).add("other").start(Flee)
    assert [machine.go(key) for key in ("other", Defeated, Flee)] == [False, True, False]


def test_rules_are_neither_limited_by_the_lists_nor_added_to_them():
    machine = build("a b", a={"to": []}).transition("a", "b", on="hit").start("a")
    assert machine.go("b") is False
    assert machine.send("hit") is True
