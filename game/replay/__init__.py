"""Replays: the inputs of a run, as text. docs/command-line.md has the format."""

from game.replay.reading import read_replay
from game.replay.replay import Replay, play
from game.replay.writing import write_replay

__all__ = ["Replay", "play", "read_replay", "write_replay"]
