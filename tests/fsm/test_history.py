"""Shallow and deep history."""

import json

import pytest

from game.fsm import BACK
from tests.fsm.support import build, heard, wizard


@pytest.mark.parametrize(("history", "resumed"), [(False, "a"), (True, "b1")])
def test_history_resumes_the_last_direct_child(history, resumed):
    machine = build("p p/a p/b b/b1 b/b2 out", p={"history": history}).start("out")
    visits = []
    for name in ("p", "b2", "out", "p"):
        machine.go(name)
        visits.append(machine.current.name)
    assert visits == ["a", "b2", "out", resumed]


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
