"""A model of a late, clumsy player, to compare how hard levels are. See docs/solver.md."""

from tools.levels.bot.bot import Bot, Run

__all__ = ["Bot", "Run"]
