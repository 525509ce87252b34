"""python stopwatch.py REPLAY: time a replay in whichever release is on Python's path.

For each number that it reads, it plays that many ticks and prints their times as a JSON list.
It prints the hash when its input ends. It uses only what every release has.
"""

import json
import sys
import time
from itertools import islice
from pathlib import Path

from game.replay import read_replay
from game.tiled import load_level
from game.world.report import world_hash

# The same clock as in measure.py, which an earlier release doesn't have.
clock = time.perf_counter if sys.platform == "win32" else time.thread_time


def main(path: Path) -> None:
    replay = read_replay(path)
    world = replay.new_world(load_level(replay.level).level)
    inputs = replay.inputs()
    for line in sys.stdin:
        times = []
        for controls in islice(inputs, int(line)):
            began = clock()
            world.step(controls)
            times.append(clock() - began)
        print(json.dumps(times), flush=True)
    print(world_hash(world))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
