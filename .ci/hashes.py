"""Print how each stored replay ends, so that two systems can be compared."""

import sys
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.paths import levels_folder
from game.replay import play, read_replay
from game.tiled import load_level

folder = levels_folder() / "replays"
names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.replay"))
assert names, f"{folder} holds no replays"
level_at = cache(lambda path: load_level(path).level)
for name in names:
    replay = read_replay(folder / name)
    world = play(replay, level_at(replay.level))
    print(ascii(name), world.outcome, world.ticks, world.hash())
