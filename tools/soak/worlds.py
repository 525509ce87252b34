"""Random input in a world with no screens."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, repeat
from random import Random

from game.engine.buttons import Controls
from game.engine.replays import holds_of
from game.engine.simulation import Level
from game.paths import find_level, shipped_replay
from game.replay import Replay, read_replay
from game.world.controls import BUTTONS
from tools.soak.checks import check_hero, check_states

CHANCES = {"up": 0.1, "down": 0.15, "jump": 0.5, "attack": 0.2, "shoot": 0.15}
HOLD_TICKS = (1, 1, 2, 3, 5, 8, 13, 21, 40)
CHECK_STATES_EVERY = 20  # ticks


def random_inputs(dice: Random) -> Iterator[Controls]:
    """It leans one way for a while, or it would never leave the first screen."""
    while True:
        rightward = dice.choice((0.2, 0.5, 0.8, 0.8))
        chances = CHANCES | {"left": 0.9 - rightward, "right": rightward}
        for _ in range(20):
            held = [action for action, chance in chances.items() if dice.random() < chance]
            yield from repeat(BUTTONS.holding(*held), dice.choice(HOLD_TICKS))


class Attempt:
    """From the start, a checkpoint, or part of the way through the level's winning replay."""

    def __init__(self, name: str, level: Level, dice: Random) -> None:
        self._level, self._dice = level, dice
        self._inputs: list[Controls] = []
        self._lead_in: list[Controls] = []
        if shipped_replay(name).is_file() and dice.random() < 0.5:
            self._setup = read_replay(shipped_replay(name))
            winning = list(self._setup.inputs())
            self._lead_in = winning[: dice.randrange(len(winning))]
        else:
            starts = [None, *(each.name for each in level.spawns if each.kind == "checkpoint")]
            seed, start, no_damage = dice.randrange(2**32), dice.choice(starts), dice.random() < 0.5
            self._setup = Replay(find_level(name), (), seed, start, no_damage)

    def play(self, most: int) -> int:
        """Returns how many random ticks it took: `most`, unless the level ended first."""
        world = self._setup.new_world(self._level)
        for controls in [*self._lead_in, *islice(random_inputs(self._dice), most)]:
            self._inputs.append(controls)
            world.step(controls)
            check_hero(world)
            if world.ticks % CHECK_STATES_EVERY == 0:
                check_states(world)
            if world.outcome != "playing":
                break
        return max(world.ticks - len(self._lead_in), 0)

    def recording(self) -> Replay:
        return replace(self._setup, holds=holds_of(self._inputs), hash=None)
