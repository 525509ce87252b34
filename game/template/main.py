"""Start here: `python main.py` plays the game, and `--help` lists the options."""

import argparse
import json
import sys
from pathlib import Path

from app import Game
from engine.errors import InputError
from engine.replays import Recorder, Replay, play_out
from world import LEVEL_ORDER, LEVELS, REPLAYS, new_world


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="A small platformer.")
    parser.add_argument("level", nargs="?", default=LEVEL_ORDER[0], help="a map's name or path")
    parser.add_argument("--record", type=Path, metavar="FILE", help="save your inputs as a replay")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="play a replay")
    parser.add_argument("--headless", action="store_true", help="print how the replay ends")
    arguments = parser.parse_args()
    if arguments.level.endswith(".replay"):  # as when one is dropped on the program
        arguments.replay = Path(arguments.level)
    if arguments.headless and not arguments.replay:
        parser.error("--headless needs --replay FILE")
    return arguments


def print_ending(replay: Replay) -> None:
    world = play_out(replay, new_world(replay))
    print(json.dumps({"outcome": world.outcome, "ticks": world.ticks, "hash": world.hash()}))


def watch(replay: Replay) -> None:
    game = Game(replay)
    game.machine.send("play")
    game.play()


def play(level: str, record: Path | None) -> None:
    recorder = Recorder(record, REPLAYS, new_world) if record else None
    game = Game(Replay(LEVELS.find(level)), recorder)
    try:
        game.play()
    finally:  # after a crash too, so that you can play it again
        if recorder:
            game.save_attempt()
            print(recorder.finish(), file=sys.stderr)


def main() -> None:
    arguments = read_arguments()
    try:
        if arguments.headless:
            print_ending(REPLAYS.read(arguments.replay))
        elif arguments.replay:
            watch(REPLAYS.read(arguments.replay))
        else:
            play(arguments.level, arguments.record)
    except InputError as error:  # a mistake in a map or a replay, not in the code
        sys.exit(str(error))


if __name__ == "__main__":
    main()
