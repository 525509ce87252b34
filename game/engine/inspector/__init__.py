"""A live view of any state machines in any pygame program, opened with F1."""

from .inspector import Inspector
from .markers import Outline
from .subject import Subject
from .time_control import TimeControl

__all__ = ["Inspector", "Outline", "Subject", "TimeControl"]
