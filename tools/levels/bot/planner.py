"""Planning a second ahead: the reflexes first, and if they fail, a few variations on them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from game.engine.buttons import Controls
from game.engine.simulation import Entity, Snapshot, Snapshots
from game.engine.units import TILE
from game.solver.guide import has_foothold
from game.solver.moves import answers_blows
from game.solver.tactics import DIRECTIONS, pounce_on, swing_at
from game.world.entity import Guardian
from game.world.world import World
from tools.levels.bot.course import Course
from tools.levels.bot.reflexes import Reflexes

# In ticks.
HORIZON = 54
LONGEST_FLIGHT = 150  # a plan goes on until it has a foothold again
CHECK_EVERY = 3
FULL_JUMP = 18
HOP = 5
TAP = 4
SLIP = 5  # a plan should survive presses that are this early or late
DELAYS = (12, 0, 24, 6, 18, 32, 40)

# In squares of running.
HIT = 40
DEATH = 120
GOOD_PROGRESS = 4
DEFEAT = 3
LEAST_BLOW = 10  # what hurting a boss is worth
SMALL_RISK = 3
MOST_CHECKED = 6  # of the variations, for slips

FOE_RANGE = 9 * TILE
TIMED = ("jump", "attack", "shoot")

Script = Callable[[], Iterable[Controls]]  # it may watch the world as it goes


class Plan(NamedTuple):
    inputs: list[Controls]
    remaining: float  # of the course, at its end
    harm: float

    @property
    def cost(self) -> float:
        return self.remaining + self.harm


class Planner:
    """It plans from the position that the world is in, and leaves it anywhere."""

    def __init__(self, world: World, course: Course, snapshots: Snapshots) -> None:
        self._world = world
        self._course = course
        self._snapshots = snapshots
        self._reflexes = Reflexes(world, course)
        self._index = 0  # of the stop that the plan in hand is making for

    def try_out(self, inputs: Iterable[Controls], index: int) -> Plan:
        """Play some inputs, and then trust the reflexes until the hero has a foothold."""
        self._index = index
        return self._play(inputs, least_ticks=0)

    def plan(self, index: int, caution: float) -> Plan:
        """`caution` is from 1, to weigh what a slip would cost in full, down to 0."""
        start = self._snapshots.take()
        now = self._course.remaining(index)
        boss = self._course.stops[index].entity
        if isinstance(boss, Guardian) and boss.is_fighting():
            scripts = self._fighting(boss)
            wanted = now
        else:
            scripts = self._travelling()
            wanted = now - GOOD_PROGRESS

        weighed: list[tuple[float, Plan]] = []
        unweighed: list[Plan] = []
        for script, is_all_or_nothing in scripts:
            self._snapshots.restore(start)
            self._index = index
            plan = self._play(script(), HORIZON)
            if is_all_or_nothing and plan.cost > now - LEAST_BLOW:
                continue
            is_patient = script is tuple and self._reflexes.awaits_ride and caution > 0
            is_slow = plan.cost > wanted and not is_patient
            if plan.harm > 0 or is_slow or len(weighed) >= MOST_CHECKED:
                unweighed.append(plan)
                continue
            risk = caution * self._risk(plan, start, index)
            if risk <= SMALL_RISK:
                return plan
            weighed.append((plan.cost + risk, plan))
        for plan in sorted(unweighed, key=lambda it: it.cost)[:MOST_CHECKED]:
            if not weighed or plan.cost < min(cost for cost, _ in weighed):
                weighed.append((plan.cost + caution * self._risk(plan, start, index), plan))
        return min(weighed, key=lambda it: it[0])[1]

    def _risk(self, plan: Plan, start: Snapshot, index: int) -> float:
        """What it would cost on average, were its jumps and blows early or late."""
        if not any(getattr(controls, action) for controls in set(plan.inputs) for action in TIMED):
            return 0
        risk = 0.0
        for slip in (-SLIP, SLIP):
            self._snapshots.restore(start)
            slipped = self.try_out(self._slipped(plan.inputs, slip), index)
            risk += min(max(slipped.cost - plan.cost, 0), DEATH) / 2
        return risk

    def _slipped(self, inputs: Sequence[Controls], slip: int) -> Iterator[Controls]:
        holding = self._world.buttons.holding
        before = self._world.hero.controls
        for tick, controls in enumerate(inputs):
            timed = inputs[min(tick - slip, len(inputs) - 1)] if tick >= slip else before
            yield holding(
                *(action for action in controls.actions if action not in TIMED),
                *(action for action in timed.actions if action in TIMED),
            )

    def _play(self, script: Iterable[Controls], least_ticks: int) -> Plan:
        world = self._world
        hero = world.hero
        health = hero.health
        defeats = world.defeats
        inputs: list[Controls] = []
        scripted = iter(script)
        while len(inputs) < LONGEST_FLIGHT and hero.health >= health and world.outcome != "won":
            controls = next(scripted, None)
            if controls is None:
                if len(inputs) >= least_ticks and has_foothold(hero):
                    break
                controls = self._reflex()
            health = max(health, hero.health)
            world.step(controls)
            inputs.append(controls)
            if world.ticks % CHECK_EVERY == 0:
                self._index = self._course.advance(self._index)
        if world.outcome == "won":
            return Plan(inputs, -DEATH, 0)
        remaining = self._course.remaining(self._index) - DEFEAT * (world.defeats > defeats)
        if hero.health >= health:
            return Plan(inputs, remaining, 0)
        # Harm that comes later may yet be dodged.
        harm = HIT if hero.is_alive() else DEATH
        return Plan(inputs, remaining, harm * (2 - len(inputs) / LONGEST_FLIGHT))

    # The scripts. After each, the reflexes take over.

    def _travelling(self) -> Iterator[tuple[Script, bool]]:
        hero = self._world.hero
        scripts: list[Script] = [tuple]
        foes = [it for it in self._world.roster.others if self._is_foe(it)]
        foe = min(foes, key=lambda it: abs(it.x - hero.x), default=None)
        if foe:
            way = 1 if foe.x > hero.x else -1
            scripts.append(partial(self._stand_and_use, "shoot", way))
        scripts += [partial(self._press_after, delay, "jump", FULL_JUMP) for delay in DELAYS]
        if foe:
            scripts += [partial(self._press_after, delay, "attack", TAP) for delay in DELAYS[:4]]
            scripts += [partial(self._stand_and_use, "attack", way)]
        scripts += [partial(self._jump_twice, delay) for delay in DELAYS[:3]]
        scripts += [partial(self._press_after, delay, "jump", HOP) for delay in DELAYS[:3]]
        scripts += [partial(self._hold, 0, wait) for wait in (HORIZON, 12, 30)]
        scripts += [partial(self._stop_after, delay) for delay in (12, 24)]
        scripts += [partial(self._crawl), partial(self._hold, 0, HORIZON, "down")]
        for way in (hero.facing, -hero.facing):
            scripts += [partial(self._hold, way, 20), partial(self._leap, way, 0)]
        return ((script, False) for script in scripts)

    def _fighting(self, boss: Guardian) -> Iterator[tuple[Script, bool]]:
        """An attack counts only if it lands. Any safe way to pass the time will do."""
        hero = self._world.hero
        attacks = [partial(tactic, hero, boss) for tactic in (swing_at, pounce_on)]
        towards = 1 if boss.x > hero.x else -1
        is_far = abs(boss.x - hero.x) > FOE_RANGE * 2 // 3
        dodges: list[Script] = [partial(self._hold, towards, 16)] if is_far else []
        dodges += [tuple, partial(self._hold, 0, HORIZON, "down")]
        for way in (0, towards, -towards):
            dodges += [partial(self._leap, way, delay) for delay in (24, 12, 0, 36)]
            dodges += [partial(self._hold, way, 30)] if way else []
        dodges += [partial(self._jump_twice, delay) for delay in DELAYS[:3]]
        return chain(((it, True) for it in attacks), ((it, False) for it in dodges))

    def _is_foe(self, entity: Entity) -> bool:
        return answers_blows(entity) and self._world.hero.is_within(entity, FOE_RANGE)

    def _reflex(self, *extra: str, without: str = "") -> Controls:
        way, actions = self._reflexes.choose(self._index)
        kept = (action for action in actions if action != without)
        return self._world.buttons.holding(*DIRECTIONS[way], *kept, *extra)

    def _hold(self, way: int, ticks: int, *actions: str) -> Iterator[Controls]:
        return repeat(self._world.buttons.holding(*DIRECTIONS[way], *actions), ticks)

    def _press_after(self, delay: int, action: str, ticks: int) -> Iterator[Controls]:
        hero = self._world.hero
        for _ in range(delay):
            is_in_mid_jump = hero.controls.jump and hero.velocity_y < 0
            yield self._reflex(without="" if is_in_mid_jump else action)
        if getattr(hero.controls, action):
            yield self._reflex(without=action)
        for _ in range(ticks):
            yield self._reflex(action)
        if ticks < FULL_JUMP:
            yield self._reflex(without=action)

    def _jump_twice(self, delay: int) -> Iterator[Controls]:
        yield from self._press_after(delay, "jump", FULL_JUMP)
        yield from self._press_after(2 * TAP, "jump", FULL_JUMP)

    def _stop_after(self, delay: int) -> Iterator[Controls]:
        for _ in range(delay):
            yield self._reflex()
        yield from self._hold(0, HORIZON - delay)

    def _crawl(self) -> Iterator[Controls]:
        for _ in range(HORIZON):
            yield self._reflex("down", without="jump")

    def _leap(self, way: int, delay: int) -> Iterator[Controls]:
        yield from self._hold(0, delay + 1)
        yield from self._hold(way, FULL_JUMP + TAP, "jump")
        yield from self._hold(way, 3 * TAP)

    def _stand_and_use(self, weapon: str, way: int) -> Iterator[Controls]:
        yield from self._hold(way, 2 * TAP)
        yield from self._hold(0, TAP, weapon)
        yield from self._hold(0, 2 * TAP)
