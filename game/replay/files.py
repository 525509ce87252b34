"""Kettlehop's replay files."""

from pathlib import Path

from game.engine.replays import ReplayFormat
from game.paths import levels
from game.replay.replay import Replay
from game.world.controls import BUTTONS


def replay_format() -> ReplayFormat:
    return ReplayFormat("Kettlehop", BUTTONS, levels(), options=("start", "assist"))


def read_replay(path: Path | str) -> Replay:
    """Raises `InputError`, with the place as FILE:LINE."""
    return Replay(**vars(replay_format().read(path)))


def write_replay(replay: Replay, path: Path | str) -> None:
    """Raises `InputError` if the file cannot be written."""
    replay_format().write(replay, path)
