"""How much of its limits a search may use, given what the level's own entities take."""

from game.engine.simulation import Level

FULL_CAST = 25_000  # this many entities would leave no memory for the search
LEAST_SHARE = 0.1


def share_of(limit: int, level: Level) -> int:
    return round(limit * max(1 - len(level.spawns) / FULL_CAST, LEAST_SHARE))
