"""Copying, pickling and dropping a machine with its owner."""

import copy
import gc
import pickle
import weakref

import pytest

from game.fsm import (
    State,
    StateMachine,
)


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
    lamp = Lamp()
    changes = []
    lamp.machine.go(Lit)
    lamp.machine.go("off")
    lamp.machine.listen(lambda change: changes.append(change))
    twin = clone(lamp)
    twin.machine.update(1)
    twin.machine.update(1)
    assert (twin.count, twin.machine.is_in(Lit), changes) == (23, True, [])
    assert (lamp.count, lamp.machine.is_in("off"), lamp.machine.time_in_state) == (11, True, 0)


def test_a_copy_made_inside_a_hook_is_at_rest():
    lamp = Lamp()
    twins = []
    lamp.machine.listen(lambda change: twins.append(copy.deepcopy(lamp)))
    lamp.machine.go(Lit)
    assert twins[0].machine.go("off") is True


def test_nothing_keeps_an_owner_alive():
    reference = weakref.ref(Lamp())
    gc.collect()
    assert reference() is None
