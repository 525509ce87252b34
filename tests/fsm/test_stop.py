"""`stop`, and starting again."""

import pytest

from game.fsm import BACK, State, StateMachine, StateMachineError
from tests.fsm.support import build, heard, listening, wizard


def test_stop_exits_all_active_and_suspended_states_and_tells_no_listener():
    machine = wizard("cast", "stun", "help")
    lines = listening(machine)
    machine.stop()
    machine.stop()
    assert heard(machine) == "-help -pause -stun -cast -fight -alive"
    assert (machine.current, machine.path, machine.suspended, lines) == (None, (), (), [])
    with pytest.raises(StateMachineError, match=r"update\(\) was called after stop"):
        machine.update(1)


def test_exit_methods_are_told_where_the_change_ends_or_none_at_stop():
    told = []

    class Told(State):
        def exit(self, following):
            told.append(following and following.name)

    machine = StateMachine().add(Told(), name="a").add(Told(), name="stun", interrupts=True)
    machine.add("b").start("a")
    for key in ("stun", BACK, "stun", "b", "a", "stun"):
        machine.go(key)
    machine.stop()
    assert told == ["a", "b", "b", None, None]


def test_a_stopped_machine_starts_afresh():
    machine = wizard("cast", alive={"history": "deep"})
    machine.stop()
    heard(machine)
    machine.start("alive")
    assert (heard(machine), machine.previous, machine.time_in_state) == ("+alive +patrol", None, 0)
    assert machine.go("stun") and machine.send("back")


@pytest.mark.parametrize("call", ["start", "go", "update"])
def test_stop_queues_inside_a_hook_and_drops_the_requests_behind_it(call):
    def ask(*arguments):
        machine.stop()
        machine.go("a")
        machine.owner.append("asked")

    machine = build("a p p/b", p={"update" if call == "update" else "enter": ask})
    machine.start("a" if call == "go" else "p")
    if call != "start":
        getattr(machine, call)("p" if call == "go" else 1)
    assert heard(machine).endswith("asked -b -p" if call == "update" else "asked +b -b -p")
    with pytest.raises(StateMachineError, match="after stop"):
        machine.go("a")
