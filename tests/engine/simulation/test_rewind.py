"""Rewind and the hash see all of an entity, or say what they cannot."""

import random
import tracemalloc
from collections import deque
from dataclasses import dataclass

import pygame
import pytest

from game.engine.simulation import RewindError, Simulation, Snapshots, Timeline
from game.fsm import StateMachine
from game.testing import Stage
from game.world.controls import BUTTONS, NOTHING
from game.world.enemies.walker import Walker
from tests.world.support import crowded, level, room

FAR = "." * 60
VERY_FAR = "." * 400


@dataclass
class Purse:
    coins: list


@dataclass(slots=True)
class Tag:
    count: int = 0


def mood():
    return StateMachine(name="mood").add("calm").add("cross").start("calm")


# What an entity is given, how that is changed, and how it is read.
DATA = {
    "a list": (lambda: [1], lambda it: it.append(2), list),
    "a dict of lists": (lambda: {"a": [1]}, lambda it: it["a"].append(2), repr),
    "a set": (lambda: {1}, lambda it: it.add(2), sorted),
    "a deque": (lambda: deque([1], maxlen=1), lambda it: it.append(2), list),
    "a list in a tuple": (lambda: ([1],), lambda it: it[0].append(2), repr),
    "an object": (lambda: Purse([1]), lambda it: it.coins.append(2), repr),
    "an object with slots": (Tag, lambda it: setattr(it, "count", 2), repr),
    "a vector": (lambda: pygame.Vector2(1, 2), lambda it: it.update(3, 4), tuple),
    "a rect": (lambda: pygame.Rect(1, 2, 3, 4), lambda it: it.move_ip(5, 5), tuple),
    "a generator of numbers": (
        lambda: random.Random(1),
        random.Random.random,
        random.Random.getstate,
    ),
    "a second machine": (mood, lambda it: it.go("cross"), lambda it: it.current.name),
}


def stage_with_walker(gap):
    return Stage(crowded(level(room(f"@.{gap}w"))))


def hashes(world):
    """Kettlehop's, and the engine's own."""
    return {world.hash(), Simulation.hash(world)}


@pytest.mark.parametrize("gap", ["", FAR, VERY_FAR], ids=["awake", "asleep", "distant"])
@pytest.mark.parametrize("holder", ["entity", "state"])
@pytest.mark.parametrize("name", DATA)
def test_data_changed_in_place_is_hashed_and_restored(name, holder, gap):
    make, change, read = DATA[name]
    stage = stage_with_walker(gap)
    snapshots = Snapshots(stage.world)
    snapshots.take()  # so that the next one could be tempted to share it
    owner = stage["walker"] if holder == "entity" else stage["walker"].machine["turn"]
    owner.thing = make()
    moment = snapshots.take()
    before = read(owner.thing)
    hashed = hashes(stage.world)
    change(owner.thing)
    assert hashes(stage.world).isdisjoint(hashed)
    snapshots.restore(moment)
    assert (read(owner.thing), hashes(stage.world)) == (before, hashed)


@pytest.mark.parametrize("gap", ["", FAR, VERY_FAR], ids=["awake", "asleep", "distant"])
def test_attributes_set_late_are_taken_away_again(gap):
    stage = stage_with_walker(gap)
    snapshots = Snapshots(stage.world)
    moment = snapshots.take()
    hashed = hashes(stage.world)
    owners = stage["walker"], stage["walker"].machine["turn"], stage.world
    for owner in owners:
        owner.grudge = 3
    assert hashes(stage.world).isdisjoint(hashed)
    snapshots.restore(moment)
    assert not any(hasattr(owner, "grudge") for owner in owners)


def test_data_that_no_run_has_used_changes_no_hash():
    stage = stage_with_walker("")
    hashed = hashes(stage.world)
    stage["walker"].mood = mood()
    stage["walker"].bag = []
    stage["walker"].grudge = 0
    assert hashes(stage.world) == hashed


def test_a_switch_and_its_distant_door_both_go_back():
    stage = Stage(crowded(level(room(f"@!{VERY_FAR}|"), switch={"target": "door"})))
    timeline = Timeline(stage.world)
    for controls in [NOTHING] * 70 + [BUTTONS.holding("up")] * 130:
        timeline.step(controls)
    timeline.rewind(10)
    stage.expect("on", "switch").expect("open", "door")
    timeline.rewind(125)
    stage.expect("off", "switch").expect("shut", "door").wait(30).expect("shut", "door")


def test_what_cannot_be_restored_is_refused_by_name_and_nothing_changes():
    stage = stage_with_walker("")
    stage["walker"].plan = {"steps": iter([1, 2])}
    timeline = Timeline(stage.world)
    for _ in range(90):
        timeline.step(NOTHING)
    with pytest.raises(RewindError, match=r"walker\.plan is a list_iterator\. Keep .* `opaque`"):
        timeline.rewind(50)
    assert stage.world.ticks == len(timeline.inputs) == 90


def test_an_opaque_attribute_is_not_looked_into():
    class Painted(Walker):
        opaque = ("picture",)

    world = Stage(room("@...")).world
    world.spawn(Painted, 40, 128).picture = pygame.Surface((1, 1))
    timeline = Timeline(world)
    timeline.step(NOTHING)
    timeline.rewind(1)
    assert world.ticks == 0


def test_sleepers_that_have_not_changed_are_not_copied_again():
    stage = Stage(room(f"@{FAR}w{FAR}" + "t" * 200))
    snapshots = Snapshots(stage.world)

    def memory_for_a_snapshot():
        tracemalloc.start()
        try:
            snapshots.take()
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        return peak

    first = memory_for_a_snapshot()
    stage.hold("right", 200)
    assert stage["walker"] in stage.world.roster.awake  # so the group of sleepers has changed
    assert memory_for_a_snapshot() < first / 5
