"""The live inspector. docs/inspector.md explains what it shows."""

from game.inspector.overlay import Inspector

__all__ = ["Inspector"]
