"""What the commands that open a window share: starting the game, and surviving its end."""

import gc
import signal
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame

from game.engine.input import watch_for_gamepads
from game.engine.loop import Loop
from game.errors import InputError
from game.fsm import Change
from game.replay import write_replay
from game.screens.game import Game
from game.screens.graph import is_new_scene
from game.shell.saves import Saves, home_folder

SIGNALS_TO_QUIT = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # the last is Ctrl+Break on Windows


def open_game(*, mute: bool = False, inspect: bool = False) -> Game:
    game = Game(Saves(home_folder()), mute=mute)
    game.window.open()
    watch_for_gamepads()
    gc.freeze()  # what exists now lasts to the end, so the collector need never look at it
    game.machine.listen(_collect_garbage)
    if inspect:
        game.debugger.inspector.toggle()
    return game


def _collect_garbage(change: Change) -> None:
    """Free what is unused while the wipe hides the pause, so that play has no long collection."""
    if is_new_scene(change) and change.target.name in ("playing", "demo"):
        gc.unfreeze()
        gc.collect()
        gc.freeze()


def run_game(game: Game) -> None:
    # A signal ends the game between two ticks, so that a recording and a save are whole.
    signals = [each for each in signal.Signals if each.name in SIGNALS_TO_QUIT]
    old_handlers = {each: signal.signal(each, _ask_to_quit) for each in signals}
    first_size = game.window.size
    try:
        Loop(game).run()
    except InputError:
        raise
    except Exception:
        _save_crash(game)
        raise
    finally:
        game.window.close()
        if game.window.size != first_size:
            game.saves.change(window_size=game.window.size)
        if not game.saves.flush():
            print("Some settings or progress could not be saved.", file=sys.stderr)
        for each, handler in old_handlers.items():
            signal.signal(each, handler)


def _ask_to_quit(*_: object) -> None:
    with suppress(pygame.error):  # the window has closed already
        pygame.event.post(pygame.Event(pygame.QUIT))


def _save_crash(game: Game) -> None:
    run = game.session.latest
    if run is None:
        return
    replay = replace(run.recording(), hash=None)  # a half-made tick has no hash worth keeping
    for folder in (home_folder(), Path(tempfile.gettempdir())):
        path = folder / f"crash-{time.strftime('%Y%m%d-%H%M%S')}.replay"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write_replay(replay, path)
        except (OSError, InputError):
            continue
        print(f"Kettlehop crashed. Your inputs so far are saved as {path}", file=sys.stderr)
        return
