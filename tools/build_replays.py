"""Rebuild the replays in levels/replays/, keeping those that still work.

python -m tools.build_replays [LEVEL...]
"""

import argparse
import sys
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.engine.replays import holds_of, ticks_in
from game.engine.simulation import Level
from game.errors import InputError
from game.paths import find_level, shipped_levels, shipped_replay
from game.replay import Replay, play, read_replay, write_replay
from game.solver import Attempt, solve
from game.solver.goal import Goal
from game.tiled import load_level
from game.world.report import world_hash
from game.world.world import World
from tools.jump_rule import JumpRule, judge, place, rule_for
from tools.stored_replays import (
    arrival,
    checkpoint_folder,
    checkpoint_replay,
    checkpoints,
    leads_out,
    level_names,
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.build_replays", description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="default: every shipped level")
    parser.add_argument("--fresh", action="store_true", help="search again for every replay")
    parser.add_argument("--seconds", type=float, default=60, help="for each search (default: 60)")
    arguments = parser.parse_args(argv)
    try:
        results = [
            Builder(name, arguments.seconds, arguments.fresh).build()
            for name in level_names(arguments.levels) or shipped_levels()
        ]
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    return 0 if all(results) else 1


class Builder:
    def __init__(self, name: str, seconds: float, fresh: bool) -> None:
        self._name, self._seconds, self._fresh = name, seconds, fresh
        self._map = find_level(name)
        self._level = load_level(self._map).level

    def build(self) -> bool:
        """Returns whether every replay exists and the route from the start obeys the jump rule."""
        return all([self._build_route(), self._build_checkpoints()])

    def _build_route(self) -> bool:
        name, level, path = self._name, self._level, shipped_replay(self._name)
        rule, stored = rule_for(name, level), self._stored(path, None)
        if stored and not judge(rule, stored, level)[1]:
            return self._save(stored, path, "kept")
        attempt = solve(level, Replay(self._map), self._seconds, referee=rule)
        if not attempt.replay:
            self._fail(attempt, "no route within the jump rule")
            lenient = rule_for(name, level, strict=False)  # to find which jumps are to blame
            attempt = solve(level, Replay(self._map), self._seconds, referee=lenient)
        if not attempt.replay:
            return self._fail(attempt, "no route at all")
        self._save(attempt.replay, path, "new")
        breaches = judge(rule, attempt.replay, level)[1]
        for breach in breaches:
            print(f"{name}: {breach}", flush=True)
        return not breaches

    def _build_checkpoints(self) -> bool:
        paths = {each: checkpoint_replay(self._name, each) for each in checkpoints(self._level)}
        if len({str(path).casefold() for path in paths.values()}) < len(checkpoints(self._level)):
            raise InputError(f"{self._map}: two checkpoints share a name. Rename one.")
        for path in checkpoint_folder(self._name).glob("*.replay"):
            if path not in paths.values():
                path.unlink()
                print(f"{self._name}/{path.name}: removed, as its checkpoint is gone")
        stored = {each: it for each, path in paths.items() if (it := self._stored(path, each))}
        arrivals = {each: arrival(play(it, self._level)) for each, it in stored.items()}
        waiting = [each for each in paths if not leads_out(each, arrivals)]
        done = [each for each in paths if each not in waiting]
        for each in done:
            self._save(stored[each], paths[each], "kept")
        # From the exit backwards, so that each new replay ends where a proved one begins.
        for each in _nearest_exit_first(self._level, waiting):
            if self._solve_from(each, paths[each], done):
                done.append(each)
        return len(done) == len(paths)

    def _solve_from(self, checkpoint: str, path: Path, until: Collection[str]) -> bool:
        blank = Replay(self._map, start=checkpoint)
        rule = JumpRule({}, strict=False)
        attempt = solve(self._level, blank, self._seconds, until=until, referee=rule)
        if attempt.replay:
            return self._save(attempt.replay, path, "new")
        return self._fail(attempt, f"no route from {checkpoint}")

    def _stored(self, path: Path, start: str | None) -> Replay | None:
        """A stored replay's inputs, cut off where the run ends, with today's hash."""
        if self._fresh or not path.exists():
            return None
        try:
            old = read_replay(path)
        except InputError:
            return None
        replay = Replay(self._map, old.holds, old.seed, start)
        world = play(replay, self._level)
        holds = holds_of(islice(replay.inputs(), world.ticks))
        return replace(replay, holds=holds, hash=world_hash(world))

    def _save(self, replay: Replay, path: Path, news: str) -> bool:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_replay(replay, path)
        label = f"{self._name}/{path.name}" if replay.start else path.name
        print(f"{label}: {news}, {ticks_in(replay.holds):,} ticks", flush=True)
        return True

    def _fail(self, attempt: Attempt, problem: str) -> bool:
        verdict, nearest = attempt.verdict.replace("_", " "), place(*attempt.progress.nearest)
        print(f"{self._name}: {problem} ({verdict}); it got as far as {nearest}", flush=True)
        return False


def _nearest_exit_first(level: Level, names: list[str]) -> list[str]:
    goal = Goal(World(level), wall_jumps=True, is_late=lambda: False)
    if len(names) < 2 or not goal.exits:
        return names
    guide = goal.guide(goal.exits)
    spawns = {spawn.name: spawn for spawn in level.spawns if spawn.kind == "checkpoint"}
    return sorted(names, key=lambda name: guide.distance_from(spawns[name].x, spawns[name].y))


if __name__ == "__main__":
    sys.exit(main())
