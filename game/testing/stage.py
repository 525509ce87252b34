"""The engine's test stage, for Kettlehop's world."""

from collections.abc import Mapping

from game.engine import stage
from game.engine.simulation import Level
from game.world.world import World


class Stage(stage.Stage, world=World):
    """A world made from a sketch. Settings go by kind or name: `walker={"speed": 60}`."""

    def __init__(
        self,
        sketch: str | Level,
        *,
        legend: Mapping[str, str] | None = None,
        seed: int = 0,
        start: str | None = None,
        no_damage: bool = False,
        **settings: Mapping[str, object],
    ) -> None:
        self._no_damage = no_damage
        super().__init__(sketch, legend=legend, seed=seed, start=start, **settings)

    def _new_world(self, level: Level) -> World:
        return World(level, self._seed, start=self._start, no_damage=self._no_damage)
