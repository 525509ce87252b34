"""Finding inputs that win a level. docs/solver.md explains how."""

from game.solver.search import Progress, Referee
from game.solver.solve import Attempt, solve

__all__ = ["Attempt", "Progress", "Referee", "solve"]
