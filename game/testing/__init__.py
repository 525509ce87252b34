"""Test the game without a window. docs/testing.md is the guide."""

from game.testing.player import Player
from game.testing.stage import Stage

__all__ = ["Player", "Stage"]
