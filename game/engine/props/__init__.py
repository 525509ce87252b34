"""Entities that any platformer may place: moving platforms, and the links that work them."""

from .door import Door
from .key import Key
from .platform import Platform
from .switch import Switch
from .trigger import Trigger

__all__ = ["Door", "Key", "Platform", "Switch", "Trigger"]
