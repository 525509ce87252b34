"""The core's surface, call by call."""

import ast
import importlib.util
import inspect
import json
import shutil
import subprocess
import sys

import pytest

from game.fsm import ANY, State, StateMachine, StateMachineError, UnknownStateError
from game.fsm import machine as core
from tests.fsm.support import names


class DoubleJump(State):
    pass


class HTTPWait2Go(State):
    pass


def nested(history=False):
    machine = StateMachine(name="m").add("ground", history=history).add("air")
    return machine.add("idle", parent="ground").add("move", parent="ground")


def test_a_machine_without_a_name_gets_a_unique_number():
    first, second = StateMachine().name, StateMachine().name
    assert first.isdigit() and second.isdigit() and first != second


def test_a_state_knows_its_name_owner_and_machine_and_has_two_keys():
    owner, state = object(), DoubleJump()
    machine = StateMachine(owner).add(state).add(HTTPWait2Go())
    assert (state.name, state.owner, state.machine) == ("double_jump", owner, machine)
    assert machine[DoubleJump] is machine["double_jump"] is state
    assert machine[HTTPWait2Go].name == "http_wait2_go"


def test_a_renamed_class_is_a_key_until_it_serves_twice():
    machine = StateMachine().add(DoubleJump(), name="second")
    assert machine[DoubleJump].name == "second"
    for name in ("third", "fourth"):
        machine.add(DoubleJump(), name=name)
        with pytest.raises(UnknownStateError, match=r"more than once.*'second' or 'third'"):
            machine[DoubleJump]


def test_the_base_class_is_not_a_key_for_a_named_state():
    with pytest.raises(UnknownStateError):
        StateMachine().add("only")[State]


def test_methods_get_the_neighbouring_states_and_run_before_callbacks():
    log = []

    class Swing(State):
        def enter(self, previous):
            log.append(("enter", previous and previous.name))

        def update(self, dt):
            log.append(("update", dt))

        def exit(self, following):
            log.append(("exit", following.name))

    machine = StateMachine().add("idle")
    machine.add(
        Swing(), enter=lambda: log.append("in"), update=log.append, exit=lambda: log.append("out")
    )
    machine.start(Swing).update(0.5)
    machine.go("idle")
    machine.go(Swing)
    assert log == [
        *(("enter", None), "in", ("update", 0.5), 0.5),
        *(("exit", "idle"), "out", ("enter", "idle"), "in"),
    ]


def test_a_callback_counts_even_if_it_is_falsy():
    class Calls(list):
        def __call__(self):
            self.append("called")

    calls = Calls()
    StateMachine().add("a", enter=calls).start("a")
    assert calls == ["called"]


@pytest.mark.parametrize(
    ("source", "fires_in"),
    [("idle", {"idle"}), (["idle", "air"], {"idle", "air"}), (ANY, {"idle", "move", "air"})],
)
def test_a_source_is_a_key_a_list_or_any(source, fires_in):
    for first in ("idle", "move", "air"):
        machine = nested().add("hurt").transition(source, "hurt", on="hit").start(first)
        assert machine.send("hit") is (first in fires_in)


def test_event_guard_and_timer_combine():
    machine = nested()
    machine.transition("idle", "air", on="jump", when=lambda: machine.payload, after=1)
    machine.start("idle")
    assert machine.send("jump", True) is False
    machine.update(1)
    assert machine.send("jump", False) is machine.send("other", True) is False
    assert machine.send("jump", True) is True


def test_the_payload_lasts_for_its_own_event_only():
    seen = []

    def enter():
        seen.append(machine.payload)
        machine.send("on", "second")

    machine = StateMachine().add("a", exit=lambda: seen.append(machine.payload))
    machine.add("b", enter=enter).add("c", enter=lambda: seen.append(machine.payload))
    machine.transition("a", "b", on="on").transition("b", "c", on="on").start("a")
    machine.send("on", "first")
    assert seen == ["first", "first", "second"]
    assert machine.payload is None


def test_asking_where_it_is():
    machine = nested()
    assert (machine.current, machine.previous, machine.path) == (None, None, ())
    assert not machine.is_in("idle") and not machine.can_go("idle")
    machine.start("move")
    assert machine.previous is None
    machine.update(2)
    machine.go("idle")
    machine.update(1)
    assert (machine.current.name, machine.previous.name) == ("idle", "move")
    assert names(machine.path) == ["ground", "idle"]
    assert [machine.is_in(name) for name in ("ground", "idle", "move")] == [True, True, False]
    assert (machine.time_in_state, machine.time_in("ground")) == (1, 3)
    with pytest.raises(StateMachineError, match="'air' is not active"):
        machine.time_in("air")


def test_the_graph_can_be_read():
    machine = nested(history=True).add("dead", to="idle").transition(ANY, "dead", after=1 / 3)
    assert names(machine.states) == ["ground", "air", "idle", "move", "dead"]
    assert (machine.parent_of("idle").name, machine.parent_of("air")) == ("ground", None)
    assert machine.has_history("ground") and not machine.has_history("air")
    assert (names(machine.allowed_from("dead")), machine.allowed_from("air")) == (["idle"], None)
    assert [rule.label for rule in machine.rules] == ["after 0.333 s"]


def test_listeners_hear_changes_and_refusals_only_if_they_ask():
    def is_ready():
        return True

    machine = StateMachine(name="m").add("a", to=[]).add("b")
    machine.transition("a", "b", on="hit", when=is_ready).start("a")
    changes, everything = [], []
    machine.listen(changes.append)
    machine.listen(everything.append, refusals=True)
    machine.go("b")
    machine.send("hit")
    machine.go("b")
    machine.unlisten(everything.append)
    machine.go("a")
    assert [str(change) for change in everything] == [
        "m: a -> b (refused: not allowed)",
        "m: a -> b (on hit when is_ready)",
        "m: b -> b (refused: already active)",
    ]
    assert [change.accepted for change in everything] == [False, True, False]
    assert [(change.rule, change.cause) for change in changes] == [
        (machine.rules[0], "on hit when is_ready"),
        (None, "go"),
    ]
    assert changes[0][:3] == (machine, machine["a"], machine["b"])


def test_print_logs_one_line_whatever_the_names(capsys):
    machine = StateMachine(name="m").add("a\nb").add("c").start("a\nb")
    machine.listen(print)
    machine.go("c")
    assert capsys.readouterr().out == "m: a b -> c (go)\n"


def test_a_snapshot_restores_state_timers_and_history_through_json_without_hooks():
    log = []

    def build():
        machine = nested(history=True).add("rise", parent="air", enter=lambda: log.append("in"))
        return machine.add("fall", parent="air", exit=lambda: log.append("out"))

    machine = build().start("move")
    machine.go("fall")
    machine.update(2)
    machine.go("rise")
    machine.update(1)
    data = json.loads(json.dumps(machine.snapshot()))
    for other in (build(), build().start("fall")):
        log.clear()
        other.listen(log.append)
        other.restore(data)
        assert log == []
        assert (names(other.path), other.previous.name) == (["air", "rise"], "fall")
        assert (other.time_in("air"), other.time_in_state) == (3, 1)
        assert other.go("ground") and other.current.name == "move"


@pytest.mark.parametrize(
    "damage",
    [
        {"state": "gone"},
        {"state": "ground", "timers": [0]},
        {"state": []},
        {"previous": "gone"},
        {"timers": [1]},
        {"timers": ["soon", 1]},
        {"history": {}},
        {"history": None},
        {"history": {"ground": "air"}},
    ],
    ids=str,
)
def test_a_bad_snapshot_is_refused_whole(damage):
    machine = nested(history=True).start("air")
    before = machine.snapshot()
    with pytest.raises(StateMachineError, match=r"^m: "):
        machine.restore(nested(history=True).start("move").snapshot() | damage)
    assert machine.snapshot() == before


def test_a_snapshot_cannot_change_the_first_child_of_a_parent_without_history():
    machine = nested()
    machine.restore(nested(history=True).start("move").snapshot())
    machine.go("ground", reenter=True)
    assert machine.current.name == "idle"


def test_the_file_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(inspect.getsource(core))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    assert {module.split(".")[0] for module in modules} <= sys.stdlib_module_names


def test_the_file_works_alone_under_another_name(tmp_path):
    shutil.copy(core.__file__, tmp_path / "brain.py")
    script = """if True:
        import pickle
        from brain import ANY, StateMachine
        machine = StateMachine(name="m").add("a").add("b").transition(ANY, "b", after=1).start("a")
        machine = pickle.loads(pickle.dumps(machine))
        machine.listen(print)
        machine.update(1)
    """
    command = [sys.executable, "-S", "-c", script]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("m: a -> b (after 1 s)\n", "")


def test_the_file_works_when_loaded_by_path():
    spec = importlib.util.spec_from_file_location("never_registered", core.__file__)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.StateMachine().add("a").add("b").start("a").go("b") is True
