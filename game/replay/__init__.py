"""Replays: the inputs of a run, as text. docs/command-line.md has the format."""

from game.replay.files import read_replay, write_replay
from game.replay.replay import Replay, play

__all__ = ["Replay", "play", "read_replay", "write_replay"]
