"""Entities, the tick, signals, sleeping and snapshots. No pygame, files or clock."""

from .cast import cast_of
from .character import Character
from .entity import Actor, Entity, Event
from .level import Level, Spawn
from .settings import Facing, number
from .simulation import Simulation
from .snapshot import RewindError, Snapshot, Snapshots
from .timeline import Timeline

__all__ = [
    "Actor",
    "Character",
    "Entity",
    "Event",
    "Facing",
    "Level",
    "RewindError",
    "Simulation",
    "Snapshot",
    "Snapshots",
    "Spawn",
    "Timeline",
    "cast_of",
    "number",
]
