from collections import deque
from itertools import groupby

import pytest

from game.testing import Stage
from game.world.enemies.boss import RESTING
from tests.world.support import level, nudged, of_kind, place, room

ARENA = room("E.....@........B......")
WARNINGS = {"charge": "brace", "spit": "inhale", "leap": "crouch"}
PHASES = ["charging", "spitting", "stomping"]


class Fighter:
    """Fights by sight, and sees everything `lag` ticks late, as a person would."""

    def __init__(self, stage, lag=0):
        self.stage, self.hero, self.boss = stage, stage.hero, stage["boss"]
        self.lag, self.sights = lag, deque(maxlen=lag + 1)
        self.plan, self.dodged = deque(), 0

    def until(self, goal):
        while not goal():
            assert self.stage.world.ticks < 6000
            self.sights.append(
                [(it.kind, it.state, it.x, it.facing) for it in self.stage.world.roster.others]
            )
            self.stage.hold(self.plan.popleft() if self.plan else self.decide(self.sights[0]))
        return self.stage

    def decide(self, seen):
        x = self.hero.x
        _, state, boss_x, boss_facing = next(each for each in seen if each[0] == "boss")
        towards, away = ("right", "left") if boss_x > x else ("left", "right")
        gap, inwards = abs(boss_x - x), "right" if x < 176 else "left"
        if state == "charge" and (x - boss_x) * boss_facing > 0 and gap - 3.2 * self.lag < 85:
            return self.start(["jump"] * 20 + [""] + ["jump"] * 35)
        for kind, shot_state, shot_x, facing in seen:
            ahead = (x - shot_x) * facing - 2 * self.lag
            if (kind, shot_state) == ("wave", "flying") and 0 < ahead < 26:
                return self.start(["jump"] * 12 + [""] * 14)
        if state == "leap" and self.dodged < self.stage.world.ticks - 120:
            self.dodged = self.stage.world.ticks
            return self.start([inwards] * 48)  # from where it will land, and ahead of its wave
        icicles = [at for kind, how, at, _ in seen if kind == "icicle" and how != "burst"]
        if near := [at for at in icicles if abs(at - x) < 14]:
            return self.start(["left" if near[0] > x else "right"] * 8)
        darts = [at for kind, _, at, way in seen if kind == "shard" and (x - at) * way > -12]
        if state in RESTING and not icicles and not darts:
            return self.start([f"{towards} shoot", *[towards if gap > 150 else ""] * 17])
        if state == "brace" and gap < 160:
            return away
        return "down"

    def start(self, plan):
        self.plan.extend(plan)
        return self.plan.popleft()


def fight_until(state):
    stage = Stage(ARENA)
    return Fighter(stage).until(lambda: stage["boss"].machine.is_in(state))


@pytest.mark.parametrize(("lag", "seed"), [(0, 0), (15, 1), (15, 2)])
def test_it_can_be_beaten_without_a_hit_and_then_the_exit_opens(lag, seed):
    stage = Stage(ARENA, seed=seed).expect("closed", "exit")
    Fighter(stage, lag).until(lambda: stage["boss"].state == "defeated")
    assert ("hurt" not in stage.visited(), stage.world.score) == (True, 5000)
    assert stage.visited("boss").count("stagger") == 9
    stage.wait().expect("open", "exit").hold("left", 200).expect("reached", "exit")


def test_the_exit_is_shut_while_it_stands():
    assert Stage(ARENA).hold("left", 60).expect("closed", "exit").world.outcome == "playing"


@pytest.mark.parametrize("phase", PHASES)
def test_left_alone_it_repeats_its_phase_and_warns_before_each_attack(phase):
    stage = fight_until(phase)
    stage.world.no_damage = True
    states = [stage.wait().expect(phase, "boss")["boss"].state for _ in range(900)]
    spells = [(state, len(list(ticks))) for state, ticks in groupby(states)][1:]
    attacks = [index for index, (state, _) in enumerate(spells) if state in WARNINGS and index]
    assert attacks
    assert all(spells[index - 1] == (WARNINGS[spells[index][0]], 48) for index in attacks)


@pytest.mark.parametrize(("phase", "warning"), list(zip(PHASES, WARNINGS.values(), strict=True)))
def test_a_stagger_resumes_the_phase_that_it_broke(phase, warning):
    stage = fight_until(phase)
    Fighter(stage).until(lambda: stage["boss"].state == "stagger")
    before = len(stage.visited("boss"))
    assert stage.until("fighting", "boss") == 30
    assert stage.visited("boss")[before:] == [warning]


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("habit", ["", "down"])
def test_standing_or_ducking_in_one_place_is_never_safe(phase, habit):
    fight_until(phase).until("hurt", hold=habit)


def test_it_turns_to_spit_at_a_hero_who_got_behind_it():
    stage = fight_until("spit")
    boss, facing = stage["boss"], stage["boss"].facing
    stage.hero.x = boss.x - facing * 20
    assert stage.wait(54).expect("spit", "boss")["boss"].facing == -facing


@pytest.mark.parametrize(("row", "way"), [("@........B", "left"), ("B........@", "right")])
def test_a_cornered_hero_can_jump_its_charge(row, way):
    stage = Stage(room(row))
    stage.until(lambda: stage.hero.is_within(stage["boss"], 50), hold=way)
    assert stage.hold("jump", 30).expect("stagger", "boss").hero.health == 3  # it came down on top


@pytest.mark.parametrize(
    ("moves", "window"), [([("right jump", 40)], 17), ([("jump", 20), ("", 1), ("jump", 40)], 29)]
)
def test_a_charge_leaves_a_fair_window_to_jump(moves, window):
    def escapes(delay):
        stage = Stage(room("......@.........B......")).wait(119 + delay).expect("charge", "boss")
        for actions, ticks in moves:
            stage.hold(actions, ticks)
        return stage.hero.health == 3

    assert sum(map(escapes, range(40))) == window


def test_only_a_resting_boss_is_hurt_and_only_an_attacking_one_hurts():
    stage = Stage(room("....@.B........"), no_damage=True, boss={"speed": 0})
    boss = stage["boss"]
    while boss.state not in RESTING:
        assert boss.health == 9
        stage.hold("attack").wait()
    assert stage.cues.count("clang") > 10
    assert "hurt" not in Stage(room("..@B")).hold("right", 100).expect("brace", "boss").visited()


def test_it_can_be_stomped_while_it_rests():
    stage = Stage(room("@B", "##", headroom=6), boss={"speed": 0})
    stage.world.no_damage = True
    stage.until("dazed", "boss")
    stage.until("stagger", "boss", hold="jump", limit=60)
    assert stage.cues[-2:] == ["boss_hurt", "stomp"]


def test_it_sleeps_until_the_hero_is_in_range_or_strikes_it():
    stage = Stage(room("@...........B")).wait(60).expect("asleep", "boss")
    assert stage["boss"].gauge() is None
    stage.hold("shoot", 40).expect("roar", "boss")
    Stage(room("@...........B"), boss={"range": 12}).wait().expect("roar", "boss")


def test_a_charge_stops_at_a_ledge_or_after_a_while():
    stage = Stage(room("@......B..", "#...######", ".........."))
    stage.until("dazed", "boss")
    assert stage["boss"].box.left == 4 * 16
    stage = Stage(room("." * 60 + "@........B."), no_damage=True, boss={"speed": 120})
    stage.until("charge", "boss")
    assert stage.until("dazed", "boss") == 150
    assert stage["boss"].home[0] - stage["boss"].x == 300


def test_after_a_lost_life_it_starts_from_home_with_its_dents_and_phase():
    stage = fight_until("spitting")
    stage.until("dead", limit=2000)
    stage.until("alive")
    assert (place(stage["boss"]), stage["boss"].health) == (stage["boss"].home, 6)
    stage.until("fighting", "boss")
    stage.expect("inhale", "boss")


def test_one_that_falls_out_of_the_map_unlocks_the_exit():
    Stage("@.E.....B..\n###........").wait(90).expect("defeated", "boss").expect("open", "exit")


@pytest.mark.parametrize(("dx", "dy"), [(0, 1), (0, 9), (16, 0), (0, -30)])
def test_placed_a_little_off_it_still_charges(dx, dy):
    stage = Stage(nudged(level(room("@......B.#", "##########")), "boss", dx, dy))
    stage.until("hurt")


def test_icicles_warn_before_they_drop_and_break_on_the_floor():
    stage = fight_until("slam")
    stage.world.no_damage = True
    icicle = of_kind(stage, "icicle")[0]
    assert stage.until("flying", icicle.name) == 45
    stage.until("burst", icicle.name)
    assert icicle.y <= stage["boss"].y + 4


def test_an_icicle_over_a_pit_melts_away():
    stage = fight_until("slam")
    icicle = of_kind(stage, "icicle")[0]
    icicle.y = stage.world.terrain.grid.bottom + 16
    assert stage.until("burst", icicle.name) == 45 + 60
