"""Kettlehop's rules, on the engine's simulation: score, lives, checkpoints and bosses."""

from game.engine.physics.pathfinding import Paths
from game.engine.simulation import Entity, Level, Simulation
from game.world.cast import CAST
from game.world.controls import BUTTONS
from game.world.ember import Ember
from game.world.entity import Guardian
from game.world.hero.hero import Hero
from game.world.materials import MATERIALS
from game.world.props.checkpoint import Checkpoint
from game.world.report import world_hash


class UnknownCheckpointError(LookupError):
    """The level has no checkpoint of the name to start at."""


class World(Simulation):
    """One level of Kettlehop in play."""

    cast = CAST
    buttons = BUTTONS
    materials = MATERIALS
    opaque = ("paths",)
    player: Hero

    def __init__(
        self, level: Level, seed: int = 0, *, start: str | None = None, no_damage: bool = False
    ) -> None:
        """`start` names a checkpoint to begin at, as after a lost life."""
        if start is not None:
            _check_start(level, start)
        self.no_damage = no_damage
        self.score = 0
        self.coins = 0
        self.defeats = 0
        self.deaths = 0
        self.leaves: tuple[str, ...] = ()  # the names of those collected, in order
        self.arena: Entity | None = None  # the one that is shut round a fight
        self.ember = Ember(self)
        self.paths = Paths(level.terrain)
        super().__init__(level, seed, start=start)

    def begin_level(self) -> None:
        self.hero = self.player
        self.guardians = tuple(each for each in self.entities if isinstance(each, Guardian))

    def begin_tick(self) -> None:
        self.ember.burn()

    def boss(self) -> Guardian | None:
        """The one that the hero is fighting."""
        return next((each for each in self.guardians if each.is_fighting()), None)

    def has_guardian(self) -> bool:
        """Whether the level has a boss. An entity may ask before that boss is made."""
        return any(issubclass(self.cast[spawn.kind], Guardian) for spawn in self.level.spawns)

    def checkpoints(self) -> dict[str, Entity]:
        return {each.name: each for each in self.entities if isinstance(each, Checkpoint)}

    def count_defeat(self, score: int) -> None:
        self.defeats += 1
        self.score += score

    def lose_life(self) -> None:
        self.deaths += 1
        if not self.no_damage:
            self.hero.lives -= 1
        if self.hero.lives == 0:
            self.outcome = "lost"

    def hash(self) -> str:
        return world_hash(self)


def _check_start(level: Level, start: str) -> None:
    names = [spawn.name for spawn in level.spawns if spawn.kind == Checkpoint.kind]
    if start not in names:
        known = ", ".join(names) or "none"
        raise UnknownCheckpointError(f"no checkpoint is called '{start}'. The level has: {known}")
