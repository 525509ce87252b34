"""Interruptions and BACK, deep history, and stop."""

import json

import pytest

from game.fsm import ANY, BACK, State, StateMachine, StateMachineError
from tests.fsm.support import build, copy_of_core, heard, names

STATES = """alive alive/patrol alive/fight fight/aim fight/cast alive/stun
    pause pause/menu pause/help options dead"""


def wizard(*visits, **options):
    """A started machine that has gone to each of `visits`, and spent a second in each."""
    for name in ("stun", "pause", "options"):
        options[name] = {"interrupts": True} | options.get(name, {})
    machine = build(STATES, **options)
    machine.transition(ANY, BACK, on="back").start(visits[0]).update(1)
    for name in visits[1:]:
        assert machine.go(name)
        machine.update(1)
    heard(machine)
    return machine


def listening(machine):
    lines = []
    machine.listen(lambda change: lines.append(str(change)), refusals=True)
    return lines


# Suspending


def test_an_interruption_suspends_the_states_that_it_would_have_exited():
    machine = wizard("cast")
    machine.go("stun")
    machine.update(1)
    assert heard(machine) == "+stun alive stun"
    assert names(machine.suspended) == ["fight", "cast"]
    assert not machine.is_in("cast") and not machine.is_in("fight")


def test_interruptions_nest_and_are_listed_oldest_first_and_outside_in():
    machine = wizard("cast", "stun", "help", "options")
    assert names(machine.suspended) == ["fight", "cast", "alive", "stun", "pause", "help"]
    for resumed in ("help", "stun", "cast"):
        assert machine.go(BACK) and machine.current.name == resumed
    assert heard(machine) == "-options -help -pause -stun"


def test_starting_in_an_interrupting_state_suspends_nothing():
    machine = wizard("stun")
    assert machine.suspended == ()
    machine.go("patrol")
    assert heard(machine) == "-stun +patrol"


def test_the_rules_of_a_suspended_state_do_not_apply():
    machine = build("a b stun", stun={"interrupts": True})
    machine.transition("a", "b", on="hit").transition("a", "b", after=1).start("a").go("stun")
    machine.update(5)
    assert not machine.send("hit") and machine.is_in("stun")


# Going back


@pytest.mark.parametrize("cause", ["go back", "on back"])
def test_back_resumes_with_the_timers_as_they_were_and_no_enter_hook(cause):
    machine = wizard("aim", "cast", "stun")
    lines = listening(machine)
    assert machine.go(BACK) if cause == "go back" else machine.send("back")
    assert (heard(machine), lines) == ("-stun", [f"m: stun -> cast ({cause})"])
    assert [machine.time_in(name) for name in ("alive", "fight", "cast")] == [3, 2, 1]
    assert (machine.suspended, machine.previous.name) == ((), "stun")


def test_with_nothing_suspended_back_is_refused_and_its_rule_gives_way():
    machine = build("a b").transition("a", BACK, on="x").transition("a", "b", on="x").start("a")
    lines = listening(machine)
    assert machine.can_go(BACK) is machine.go(BACK) is False
    assert lines == ["m: a -> a (refused: nothing is suspended)"]
    assert machine.send("x") and machine.is_in("b")


def test_back_queues_inside_a_hook():
    machine = wizard("cast", stun={"enter": lambda: machine.go(BACK)})
    assert machine.go("stun")
    assert (heard(machine), machine.current.name) == ("-stun", "cast")


def test_actions_run_when_suspending_and_when_going_back():
    machine = build("a stun", stun={"interrupts": True})
    machine.transition("a", "stun", on="x", do=lambda: machine.owner.append("ouch"))
    machine.transition("stun", BACK, after=1, do=lambda: machine.owner.append("phew"))
    machine.start("a").send("x")
    machine.update(1)
    assert heard(machine) == "+a ouch +stun -stun phew a"


@pytest.mark.parametrize(
    ("lists", "target", "allowed"),
    [
        ({}, BACK, True),
        ({"stun": BACK}, BACK, True),
        ({"stun": ["cast"]}, BACK, False),
        ({"stun": [BACK]}, "dead", False),
        ({"stun": [BACK]}, "pause", False),
        ({"cast": ["stun"]}, BACK, True),
        ({"cast": ["stun"]}, "dead", False),
        ({"cast": ["stun"], "stun": ["dead"]}, "dead", True),
    ],
    ids=str,
)
def test_lists_limit_go_as_usual(lists, target, allowed):
    machine = wizard("cast", "stun", **{name: {"to": to} for name, to in lists.items()})
    assert machine.can_go(target) is allowed
    assert machine.go(target) is allowed
    assert bool(heard(machine)) is allowed


# Other changes


@pytest.mark.parametrize(
    ("visits", "target", "hooks", "suspended"),
    [
        ("cast menu", "help", "-menu +help", "alive fight cast"),
        ("cast help", "pause", "-help -pause +pause +menu", "alive fight cast"),
        ("cast stun", "stun", "-stun +stun", "fight cast"),
        ("cast stun", "dead", "-stun -cast -fight -alive +dead", ""),
        ("cast stun", "aim", "-stun -cast +aim", ""),
        ("cast stun", "cast", "-stun -cast +cast", ""),
        ("cast stun", "alive", "-stun -cast -fight -alive +alive +patrol", ""),
        ("patrol stun menu", "dead", "-menu -pause -stun -patrol -alive +dead", ""),
        ("patrol stun menu", "stun", "-menu -pause -stun +stun", "patrol"),
        ("patrol menu options", "help", "-options -menu +help", "alive patrol"),
        ("patrol menu", "stun", "-menu -pause +stun", "patrol"),  # its parent was suspended
    ],
)
def test_a_change_goes_back_just_far_enough_and_is_heard_once(visits, target, hooks, suspended):
    machine = wizard(*visits.split())
    source = machine.current
    lines = listening(machine)
    assert machine.go(target, reenter=machine.is_in(target))
    assert (heard(machine), names(machine.suspended)) == (hooks, suspended.split())
    assert lines == [f"m: {source.name} -> {machine.current.name} (go)"]
    assert machine.previous is source


def test_reentering_a_parent_whose_first_child_interrupts_suspends_nothing():
    machine = build("p p/stun p/walk", stun={"interrupts": True}).start("walk")
    heard(machine)
    machine.go("p", reenter=True)
    assert (heard(machine), machine.suspended) == ("-walk -p +p +stun", ())


def test_a_failing_exit_of_a_suspended_state_leaves_the_machine_in_that_state():
    faults = [ZeroDivisionError]

    def fail_once():
        if faults:
            raise faults.pop()

    machine = wizard("cast", "stun", cast={"exit": fail_once})
    with pytest.raises(ZeroDivisionError):
        machine.go("dead")
    assert (heard(machine), machine.current.name, machine.suspended) == ("-stun", "cast", ())
    assert machine.go("dead")


# History


@pytest.mark.parametrize(
    ("history", "resumed"), [(False, "patrol"), (True, "aim"), ("deep", "cast")]
)
@pytest.mark.parametrize("visits", ["cast dead", "cast stun dead", "cast stun menu dead stun dead"])
def test_history_is_shallow_or_deep_and_never_remembers_an_interruption(history, resumed, visits):
    machine = wizard(*visits.split(), alive={"history": history})
    restored = wizard("dead", alive={"history": history})
    restored.restore(json.loads(json.dumps(machine.snapshot())))
    for each in (machine, restored):
        assert each.go("alive") and each.current.name == resumed


def test_deep_history_enters_every_level_and_follows_each_visit():
    machine = wizard("cast", "dead", alive={"history": "deep"})
    machine.go("alive")
    assert heard(machine) == "-dead +alive +fight +cast"
    for name in ("aim", "dead", "alive"):
        machine.go(name)
    assert machine.current.name == "aim"


def test_an_interrupting_parent_has_a_history_of_its_own():
    machine = wizard("cast", "help", BACK, "pause", pause={"history": True})
    assert machine.current.name == "help"


# Snapshots


def test_a_snapshot_holds_what_is_suspended():
    data = json.loads(json.dumps(wizard("aim", "cast", "stun", "help").snapshot()))
    machine = wizard("dead", "options")
    machine.restore(data)
    assert machine.go(BACK) and machine.go(BACK)
    assert heard(machine) == "-help -pause -stun"
    assert [machine.time_in(name) for name in ("alive", "fight", "cast")] == [3, 2, 1]


def test_a_snapshot_of_release_1_restores_and_a_plain_machine_still_writes_the_same():
    def visited(kind):
        machine = kind().add("alive", history=True).add("dead").add("patrol", parent="alive")
        machine.add("fight", parent="alive").add("aim", parent="fight").start("aim").update(1)
        machine.go("dead")
        return machine.snapshot()

    old = visited(copy_of_core("release 1").StateMachine)
    assert json.dumps(visited(StateMachine)) == json.dumps(old)
    machine = wizard("patrol", "stun", alive={"history": "deep"})
    machine.restore(old)
    assert machine.suspended == ()
    assert machine.go("alive") and machine.current.name == "aim"


@pytest.mark.parametrize(
    "damage",
    [{"by": "alive"}, {"by": "pause"}, {"state": "stun"}, {"state": "fight"}, {"timers": [1]}],
    ids=str,
)
def test_a_snapshot_with_an_impossible_interruption_is_refused_whole(damage):
    data = wizard("cast", "stun").snapshot()
    data["suspended"][0] |= damage
    machine = wizard("dead", "options")
    before = machine.snapshot()
    with pytest.raises(StateMachineError, match="not a snapshot"):
        machine.restore(data)
    assert machine.snapshot() == before


# Stopping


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
