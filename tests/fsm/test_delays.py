"""Delays that a function computes, and a tick of NaN seconds."""

import json
import math

import pytest

from game.fsm import ANY, BACK, StateMachineError
from tests.fsm.support import TREE, build, heard


def rolls(machine, *seconds):
    """A delay function that gives `seconds` in turn, and writes "roll" to the owner."""
    remaining = list(seconds)

    def roll():
        machine.owner.append("roll")
        return remaining.pop(0)

    return roll


def ticks_until(machine, key):
    for ticks in range(1, 100):
        machine.update(1 / 60)
        if machine.is_in(key):
            return ticks
    return None


def test_it_is_called_once_for_each_entry_after_the_enter_hooks():
    machine = build(TREE)
    machine.transition("ground", "dead", after=rolls(machine, 30 / 60, 7 / 60)).start("ground")
    assert heard(machine) == "+ground +idle roll"
    machine.go("move")
    assert ticks_until(machine, "dead") == 30
    assert "roll" not in heard(machine)
    machine.go("ground")
    assert ticks_until(machine, "dead") == 7
    assert machine.rules[0].label == "after roll"


def test_for_any_it_is_called_for_each_innermost_state():
    machine = build(TREE)
    machine.transition(ANY, "dead", after=rolls(machine, 9, 5 / 60, 9)).start("ground")
    machine.go("move")
    assert heard(machine) == "+ground +idle roll -idle +move roll"
    assert ticks_until(machine, "dead") == 5


def test_each_rule_has_its_own_delay_which_combines_with_events_and_guards():
    machine = build("a b c")
    machine.transition("a", "b", on="go", when=lambda: machine.payload, after=rolls(machine, 1))
    machine.transition("a", "c", after=rolls(machine, 5)).start("a")
    assert not machine.send("go", True)
    machine.update(1)
    assert not machine.send("go", False)
    assert machine.send("go", True)


def waiting(*seconds):
    machine = build("wait done stun", stun={"interrupts": True})
    return machine.transition("wait", "done", after=rolls(machine, *seconds))


def test_a_snapshot_holds_the_result_even_of_a_suspended_state():
    machine = waiting(12 / 60).start("wait")
    machine.go("stun")
    restored = waiting()
    restored.restore(json.loads(json.dumps(machine.snapshot())))
    restored.go(BACK)
    assert ticks_until(restored, "done") == 12
    assert "roll" not in heard(restored)


def test_a_delay_that_a_snapshot_lacks_is_computed_when_it_is_needed():
    old = build("wait done stun").start("wait").snapshot()
    machine = waiting(9, 3 / 60).start("wait")
    heard(machine)
    machine.restore(old)
    assert heard(machine) == ""
    assert ticks_until(machine, "done") == 3


@pytest.mark.parametrize("delays", [None, {"wait": []}, {"wait": ["soon"]}, {"wait": 1}])
def test_a_snapshot_with_bad_delays_is_refused(delays):
    machine = waiting(1).start("wait")
    with pytest.raises(StateMachineError, match="not a snapshot"):
        machine.restore(machine.snapshot() | {"delays": delays})


@pytest.mark.parametrize("result", [None, "1", -1, math.nan])
def test_a_result_that_is_not_a_time_is_loud(result):
    with pytest.raises(StateMachineError, match=r"^m: .* from 'wait' gave .* not a time"):
        waiting(result).start("wait")


@pytest.mark.parametrize("after", [1, lambda: 1])
def test_a_tick_of_nan_neither_fires_a_timer_nor_spoils_it(after):
    machine = build("a b").transition("a", "b", after=after).start("a")
    machine.update(math.nan)
    assert machine.is_in("a")
    machine.update(1)
    assert machine.is_in("b")
