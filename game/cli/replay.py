"""`kettlehop replay`: play a replay, in a window or headless."""

import argparse
import json
import sys
from pathlib import Path

from game.cli.output import output_has_reader
from game.engine.debugger import Debugger
from game.engine.files import PNG, check_output, write_output
from game.engine.input import Devices
from game.engine.replays import ending_differs, steps, ticks_in
from game.engine.scene import Style
from game.fsm import StateMachine
from game.replay import Replay, read_replay
from game.tiled import LoadedLevel, load_level
from game.view.canvas import as_png, new_canvas
from game.view.scene import Scene
from game.world.controls import BUTTONS
from game.world.report import result, trace
from game.world.world import World


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument(
        "--headless", action="store_true", help="no window, full speed; print the result as JSON"
    )
    parser.add_argument(
        "--trace", action="store_true", help="headless; also print a JSON line after each tick"
    )
    parser.add_argument(
        "--screenshot", metavar="OUT.png", type=Path, help="headless; save the last frame"
    )
    parser.add_argument("--inspect", action="store_true", help="open the inspector (F1)")


def run(arguments: argparse.Namespace) -> int:
    replay = read_replay(arguments.file)
    loaded = load_level(replay.level)
    world = replay.new_world(loaded.level)
    if arguments.screenshot:
        check_output(arguments.screenshot, PNG, inputs=(arguments.file, *loaded.files))
    if arguments.headless or arguments.trace or arguments.screenshot:
        _run_headless(arguments, replay, loaded, world)
    else:
        world = _run_in_window(replay, loaded, arguments.inspect)
    length = ticks_in(replay.holds)
    has_ended = world.outcome != "playing" or world.ticks == length  # the window may close early
    if has_ended and ending_differs(replay, world):
        print(
            f"{arguments.file}: it ended differently from the recording (hash {world.hash()}, "
            f"recorded {replay.hash}). The level or the game has changed since.",
            file=sys.stderr,
        )
    return 0


def _run_in_window(replay: Replay, loaded: LoadedLevel, inspect: bool) -> World:
    from game.cli.windowed import open_game, run_game  # headless runs start sooner without it

    game = open_game(inspect=inspect)
    game.session.watch_replay(loaded, replay)
    run_game(game)
    return game.session.run.world


def _run_headless(
    arguments: argparse.Namespace, replay: Replay, loaded: LoadedLevel, world: World
) -> None:
    screenshot = _Screenshot(world, loaded, arguments.inspect) if arguments.screenshot else None
    for _ in steps(replay, world):
        if arguments.trace and output_has_reader():
            print(json.dumps(trace(world)))
        if screenshot:
            screenshot.follow()
        elif not output_has_reader():
            return  # as in `replay --trace | head`: nobody wants the rest
    if screenshot:
        screenshot.save(arguments.screenshot)
    print(json.dumps(result(world)))


class _Screenshot:
    """Follows a headless run, so that its last frame is the one that a player would see."""

    def __init__(self, world: World, loaded: LoadedLevel, inspect: bool) -> None:
        self._scene = Scene(world, loaded.scenery)
        screens: StateMachine[None] = StateMachine(name="screens").add("watching").start("watching")
        self._debugger = Debugger(screens, lambda: self._scene)
        if inspect:
            self._debugger.inspector.toggle()

    def follow(self) -> None:
        self._scene.follow()
        self._debugger.tick()

    def save(self, path: Path) -> None:
        canvas = new_canvas()
        self._scene.draw(canvas, Style(Devices(BUTTONS).labels()))
        self._debugger.draw(canvas, blend=1)
        write_output(path, as_png(canvas), PNG)
