"""The core's promises: what happens, and in what order."""

import copy
import gc
import pickle
import weakref
from functools import partial

import pytest

from game.fsm import ANY, State, StateMachine, StateMachineError, TransitionLoopError
from game.fsm import UnknownStateError as Unknown
from tests.fsm.support import TREE, build, fail, heard

# Allowed changes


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
    before = heard(machine), machine.snapshot()
    assert machine.can_go(target) is allowed
    assert machine.go(target) is allowed
    assert machine.is_in(target) is allowed
    if not allowed:
        assert (heard(machine), machine.snapshot()) == ("", before[1])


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


# Mistakes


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
    with pytest.raises(Unknown, match=r"^m: no state '[Ii]del'. Did you mean 'idle'\?$"):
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
def test_misuse_is_loud(mistake, problem):
    with pytest.raises(StateMachineError, match=f"^m: .*{problem}"):
        mistake(build("a b"))


def test_a_start_that_fails_its_checks_runs_no_hook_and_can_be_mended():
    machine = build("a").transition("a", "b", on="hit")
    with pytest.raises(Unknown):
        machine.start("a")
    assert heard(machine) == ""
    assert machine.add("b").start("a").send("hit")


# Re-entry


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


# Run to completion


@pytest.mark.parametrize("place", ["enter", "update", "exit", "guard", "listener"])
@pytest.mark.parametrize("call", ["go", "send"])
def test_a_request_from_inside_waits_but_is_served_before_the_call_returns(place, call):
    answers = []

    def ask(*arguments):
        if not answers:
            answers.append(getattr(machine, call)("c"))
            answers.append(machine.is_in("c"))
        return True

    hooks = {"exit": {"a": {"exit": ask}}, "enter": {"b": {"enter": ask}}}
    hooks["update"] = {"b": {"update": ask}}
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


# Nesting


def test_exits_run_inside_out_then_enters_outside_in_and_shared_parents_stay():
    machine = build(TREE).start("ground")
    assert heard(machine) == "+ground +idle"
    machine.go("move")
    assert heard(machine) == "-idle +move"
    machine.go("fall")
    assert heard(machine) == "-move -ground +air +fall"


@pytest.mark.parametrize(("history", "resumed"), [(False, "a"), (True, "b1")])
def test_history_resumes_the_last_direct_child(history, resumed):
    machine = build("p p/a p/b b/b1 b/b2 out", p={"history": history}).start("out")
    visits = []
    for name in ("p", "b2", "out", "p"):
        machine.go(name)
        visits.append(machine.current.name)
    assert visits == ["a", "b2", "out", resumed]


def test_a_child_may_be_added_before_its_parent():
    assert heard(build("p/a p").start("p")) == "+p +a"


# Priority and ticks


@pytest.mark.parametrize("on", [None, "hit"])
@pytest.mark.parametrize("sources", [("idle", "ground"), ("ground", "idle"), (ANY, "idle")])
def test_the_first_declared_rule_that_applies_wins(on, sources):
    machine = build(TREE).transition("idle", "move", on=on, when=lambda: False)
    machine.transition(sources[0], "dead", on=on).transition(sources[1], "air", on=on)
    machine.start("idle")
    machine.send(on) if on else machine.update(1)
    assert machine.current.name == "dead"


def test_a_tick_passes_through_states_and_updates_only_those_it_ends_in():
    machine = build(TREE).transition("idle", "move").transition("air", "ground").start("fall")
    heard(machine)
    machine.update(1)
    assert heard(machine) == "-fall -air +ground +idle -idle +move ground move"


def test_each_rule_fires_at_most_once_a_tick_even_if_it_has_a_twin():
    machine = build("a b").transition("a", "b").transition("a", "b").transition("b", "a").start("a")
    heard(machine)
    machine.update(1)
    assert heard(machine) == "-a +b -b +a -a +b b"


@pytest.mark.parametrize(("target", "hooks"), [("move", "-idle +move"), ("idle", "idle")])
def test_an_update_hook_that_changes_the_state_ends_the_tick(target, hooks):
    machine = build(TREE, ground={"update": lambda dt: machine.go(target)}).start("idle")
    heard(machine)
    machine.update(1)
    assert heard(machine) == hooks


# Time


def test_after_fires_on_exactly_the_nth_tick_however_old_the_machine():
    for ticks in [*range(1, 200), 36_000]:
        machine = StateMachine().add("p").add("old", parent="p").add("wait", parent="p").add("done")
        machine.transition("wait", "done", after=ticks / 60).start("old").update(1e9)
        machine.go("wait")
        for _ in range(ticks - 1):
            machine.update(1 / 60)
        assert machine.is_in("wait")
        machine.update(1 / 60)
        assert machine.is_in("done")


@pytest.mark.parametrize(("source", "fired"), [("ground", True), ("move", False), (ANY, False)])
def test_after_reads_its_sources_timer_and_for_any_the_innermost(source, fired):
    machine = build(TREE).transition(source, "dead", after=2).start("idle")
    machine.update(1)
    machine.go("move")
    machine.update(1)
    assert machine.is_in("dead") is fired


# Exceptions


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


# Copies


class Lit(State):
    def enter(self, previous):
        self.owner.count += 10


class Lamp:
    def __init__(self):
        self.count = 0
        self.machine = StateMachine(self).add("off", update=self.tick, exit=self.tick).add(Lit())
        self.machine.transition("off", Lit, when=self.is_charged).start("off")

    def tick(self, dt=0):
        self.count += 1

    def is_charged(self):
        return self.count > 11


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda lamp: pickle.loads(pickle.dumps(lamp))])
def test_a_copy_is_independent_and_has_no_listeners(clone):
    lamp, changes = Lamp(), []
    lamp.machine.go(Lit)
    lamp.machine.go("off")
    lamp.machine.listen(lambda change: changes.append(change))
    twin = clone(lamp)
    twin.machine.update(1)
    twin.machine.update(1)
    assert (twin.count, twin.machine.is_in(Lit), changes) == (23, True, [])
    assert (lamp.count, lamp.machine.is_in("off"), lamp.machine.time_in_state) == (11, True, 0)


def test_a_copy_made_inside_a_hook_is_at_rest():
    lamp, twins = Lamp(), []
    lamp.machine.listen(lambda change: twins.append(copy.deepcopy(lamp)))
    lamp.machine.go(Lit)
    assert twins[0].machine.go("off") is True


def test_nothing_keeps_an_owner_alive():
    reference = weakref.ref(Lamp())
    gc.collect()
    assert reference() is None
