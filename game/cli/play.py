"""`kettlehop play`: play a level directly."""

import argparse
import sys
from pathlib import Path

from game.cli.windowed import open_game, run_game
from game.engine.files import check_output
from game.errors import InputError
from game.paths import campaign_levels, find_level
from game.replay import Replay, write_replay
from game.replay.reading import REPLAY
from game.screens.game import Game
from game.screens.run import Run
from game.tiled import load_level


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("level", metavar="LEVEL", nargs="?", help="a shipped level's name or a map's path")
    add("--record", metavar="FILE", type=Path, help="save the inputs as a replay")
    add("--watch", action="store_true", help="reload the level whenever it is saved")
    add("--inspect", action="store_true", help="open the inspector (F1)")
    add("--mute", action="store_true", help="make no sound")


def run(arguments: argparse.Namespace) -> int:
    path = find_level(arguments.level or campaign_levels()[0])
    loaded = load_level(path)
    if arguments.record:
        check_output(arguments.record, REPLAY, inputs=loaded.files)
    game = open_game(mute=arguments.mute, inspect=arguments.inspect)
    game.session.start(loaded, Replay(path))
    if arguments.watch:
        game.session.watch_map()
    if not arguments.record:
        run_game(game)
        return 0
    recorder = _Recorder(game, arguments.record)
    game.machine.listen(recorder.keep)
    try:
        run_game(game)
    finally:
        recorder.finish()
    return 0


class _Recorder:
    """Keeps the latest attempt at the level. Only another win replaces a win."""

    def __init__(self, game: Game, path: Path) -> None:
        self._game, self._path = game, path
        self._kept: Run = game.session.run

    def keep(self, _: object = None) -> None:
        """Called at every change of screen, so that even a killed game leaves its result."""
        try:
            self._write()
        except InputError as error:
            self._game.saves.notify(str(error))

    def finish(self) -> None:
        self._write()
        print(f"Recorded {self._kept.world.ticks} ticks in {self._path}", file=sys.stderr)
        if not self._game.session.run.is_replayable:
            print("The recording stops where the level was reloaded.", file=sys.stderr)

    def _write(self) -> None:
        run, kept = self._game.session.run, self._kept
        is_attempt = run.setup.level == kept.setup.level and run.is_replayable and run.world.ticks
        if is_attempt and (run.world.outcome == "won" or kept.world.outcome != "won"):
            self._kept = run
        write_replay(self._kept.recording(), self._path)
