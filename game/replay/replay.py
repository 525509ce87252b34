"""A replay of Kettlehop, and playing one."""

from game.engine import replays
from game.engine.simulation import Level
from game.errors import InputError
from game.world.world import UnknownCheckpointError, World


class Replay(replays.Replay):
    """A replay that can set up Kettlehop's world."""

    def new_world(self, level: Level) -> World:
        try:
            return World(level, self.seed, start=self.start, no_damage=self.no_damage)
        except UnknownCheckpointError as error:
            raise InputError(f"{self.start_place or self.level}: {error}.") from None


def play(replay: Replay, level: Level) -> World:
    """The world as the replay leaves it."""
    return replays.play_out(replay, replay.new_world(level))
