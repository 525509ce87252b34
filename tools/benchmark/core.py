"""The state-machine core against bare calls of the same hooks, and against its peers."""

from functools import partial
from importlib.metadata import version

from game.engine.units import TICK
from tools.benchmark import ring
from tools.benchmark.measure import Result, Work, compared, fastest

ROUNDS = 200
LAPS, PEER_LAPS = 2000, 40
TICKS = 20_000


def state_change() -> list[Result]:
    works = {
        "bare": (ring.bare(ring.Counter()), LAPS),
        "ours": (ring.ours(ring.Counter()), LAPS),
    }
    absent = []
    for name, build in ring.PEERS.items():
        try:
            works[f"{name} {version(name)}"] = build(ring.Counter()), PEER_LAPS
        except ImportError:
            absent.append(Result(f"  {name}", "not installed: see the peers extra"))
    totals = fastest([partial(_repeat, *work) for work in works.values()], ROUNDS)
    times = {
        name: total / works[name][1] / len(ring.LAP)
        for name, total in zip(works, totals, strict=True)
    }
    bare, ours = times.pop("bare"), times.pop("ours")
    results = [compared("State change, against bare calls", ours, bare, at_most=8)]
    results += [compared(f"  {name}", time, bare) for name, time in times.items()]
    if times:
        best = compared("The best peer, against the core", min(times.values()), ours)
        results.append(best._replace(at_least=12))
    return results + absent


def machine_tick() -> list[Result]:
    def tick_bare() -> None:
        for _ in range(TICKS):
            counter.update(TICK)

    def tick_ours() -> None:
        for _ in range(TICKS):
            machine.update(TICK)

    counter = ring.Counter()
    machine = ring.ring_machine(counter)
    ours, bare = fastest([tick_ours, tick_bare], ROUNDS)
    return [compared("Machine tick, against a bare call", ours / TICKS, bare / TICKS, at_most=6)]


def _repeat(work: Work, times: int) -> None:
    for _ in range(times):
        work()
