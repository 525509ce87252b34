"""`kettlehop play`: play a level directly."""

import argparse
import sys
from pathlib import Path

from game.cli.windowed import open_game, run_game
from game.engine import replays
from game.engine.replays import Recorder
from game.errors import InputError
from game.fsm import Change
from game.paths import campaign_levels, find_level
from game.replay import Replay
from game.replay.files import replay_format
from game.screens.game import Game
from game.tiled import load_level
from game.world.world import World


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "level", metavar="LEVEL", nargs="?", help="a shipped level's name or a map's path"
    )
    parser.add_argument("--record", metavar="FILE", type=Path, help="save the inputs as a replay")
    parser.add_argument(
        "--watch", action="store_true", help="reload the level whenever it is saved"
    )
    parser.add_argument("--inspect", action="store_true", help="open the inspector (F1)")
    parser.add_argument("--mute", action="store_true", help="make no sound")


def run(arguments: argparse.Namespace) -> int:
    path = find_level(arguments.level or campaign_levels()[0])
    loaded = load_level(path)
    recorder = Recorder(arguments.record, replay_format(), _new_world) if arguments.record else None
    game = open_game(mute=arguments.mute, inspect=arguments.inspect)
    game.session.start(loaded, Replay(path))
    if arguments.watch:
        game.session.watch_map()
    if not recorder:
        run_game(game)
        return 0
    recording = _Recording(game, recorder)
    game.machine.listen(recording.save)
    try:
        run_game(game)
    finally:
        recording.finish()
    return 0


def _new_world(replay: replays.Replay) -> World:
    """The recorder reads the engine's kind of replay, which cannot set up our world itself."""
    return Replay(**vars(replay)).new_world(load_level(replay.level).level)


class _Recording:
    """Hands the recorder the latest attempt at the level with which the game began."""

    def __init__(self, game: Game, recorder: Recorder) -> None:
        self._game = game
        self._recorder = recorder
        self._attempt = game.session.run

    def save(self, _: Change) -> None:
        """Called at every change of screen, so that even a killed game leaves its result."""
        self._keep()
        try:
            self._recorder.save()
        except InputError as error:
            self._game.saves.notify(str(error))

    def finish(self) -> None:
        self._keep()
        print(self._recorder.finish(), file=sys.stderr)
        if not self._game.session.run.is_replayable:
            print("The recording stops where the level was reloaded.", file=sys.stderr)

    def _keep(self) -> None:
        run = self._game.session.run
        is_same_level = run.setup.level == self._attempt.setup.level
        is_watched = bool(run.setup.holds)  # a replay that was dropped on the window
        if is_same_level and run.is_replayable and run.world.ticks and not is_watched:
            self._attempt = run
        self._recorder.keep(self._attempt.setup, self._attempt.timeline.inputs, self._attempt.world)
