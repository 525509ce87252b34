"""Release 1's simulation never changes. The samples were recorded at commit 4ad5ae4.

Each digest covers the hash and the cues of every tick up to a multiple of 100, so a failure
names the stretch in which the two first differ. Never edit a sample to make these pass.
"""

import hashlib
import json
import random

import pytest

from game.replay import read_replay
from game.tiled import load_level
from game.world.report import world_hash
from tests.support import ROOT

SAMPLES = ROOT / "tests/samples/v1"
RECORDED = json.loads((SAMPLES / "ticks.json").read_text("utf-8"))
ODDS = {"left": 0.2, "right": 0.7, "up": 0.2, "down": 0.15, "jump": 0.5, "attack": 0.2}
ODDS["shoot"] = 0.2
STRETCH = 100


def random_holds(seed, ticks=800):
    rng = random.Random(seed)
    while ticks > 0:
        length = 1 + int(rng.random() ** 2 * 30)
        ticks -= length
        yield " ".join([str(length), *(name for name in ODDS if rng.random() < ODDS[name])])


def digests(run, folder):
    """`run` is a replay's header lines, and either its holds or the seed of random ones."""
    holds = run["holds"].split(";") if "holds" in run else random_holds(run["random"])
    head = [line.replace("SAMPLES", SAMPLES.as_posix()) for line in run["head"]]
    (folder / "run.replay").write_text("\n".join(["kettlehop replay 1", *head, *holds]), "utf-8")
    replay = read_replay(folder / "run.replay")
    world = replay.new_world(load_level(replay.level).level)
    digest, found = hashlib.sha256(), []
    for controls in replay.inputs():
        if world.outcome != "playing":
            break
        world.step(controls)
        digest.update(
            " ".join([world_hash(world), *(event.cue for event in world.events)]).encode()
        )
        if world.ticks % STRETCH == 0:
            found.append(digest.hexdigest()[:6])
    return [*found, digest.hexdigest()[:6], world_hash(world)]


def cases():
    """The long runs are slow, as hashing every tick of a full level is."""
    for name, run in RECORDED.items():
        is_quick = not run["head"][0].startswith("level: 0")
        yield pytest.param(name, marks=() if is_quick else pytest.mark.slow)


@pytest.mark.parametrize("name", list(cases()))
def test_every_tick_is_as_in_release_1(name, tmp_path):
    assert digests(RECORDED[name], tmp_path) == RECORDED[name]["digests"].split()
