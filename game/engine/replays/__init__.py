"""Replays: the inputs of a run as text that people can type, and recording and playing them."""

from .format import ReplayFormat
from .recorder import Recorder
from .replay import MAX_TICKS, Replay, ending_differs, holds_of, play_out, steps, ticks_in

__all__ = [
    "MAX_TICKS",
    "Recorder",
    "Replay",
    "ReplayFormat",
    "ending_differs",
    "holds_of",
    "play_out",
    "steps",
    "ticks_in",
]
