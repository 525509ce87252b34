"""Writing a replay."""

import os
from pathlib import Path

from game.engine.files import write_output
from game.paths import find_level, shipped_levels
from game.replay.reading import HEADER, REPLAY
from game.replay.replay import Replay


def write_replay(replay: Replay, path: Path | str) -> None:
    """Raises `InputError` if the file cannot be written."""
    path = Path(path)
    write_output(path, format_replay(replay, path.parent).encode("utf-8", "replace"), REPLAY)


def format_replay(replay: Replay, folder: Path) -> str:
    """The text of a replay that will lie in `folder`."""
    keys = {
        "level": _quoted(_level_name(replay.level, folder)),
        "seed": str(replay.seed),
        "start": replay.start and _quoted(replay.start),
        "assist": replay.no_damage and "no_damage",
        "hash": replay.hash,
    }
    head = [f"{key}: {value}" for key, value in keys.items() if value]
    holds = [" ".join([str(ticks), *controls.actions]) for ticks, controls in replay.holds]
    return "\n".join([HEADER, *head, "", *holds, ""])


def _level_name(level: Path, folder: Path) -> str:
    level = level.parent.resolve() / level.name
    if level.stem in shipped_levels() and level == find_level(level.stem):
        return level.stem
    try:
        return Path(os.path.relpath(level, folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return level.as_posix()


def _quoted(name: str) -> str:
    is_plain = name == name.strip() and " #" not in name and not name.startswith(("#", '"'))
    return name if is_plain else '"' + name.replace('"', '""') + '"'
