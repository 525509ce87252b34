"""The best run of each level, stored as a replay."""

import os
from collections.abc import Callable
from pathlib import Path

from game.engine.files import write_safely
from game.engine.replays import ticks_in
from game.engine.simulation import Level
from game.engine.units import TICKS_PER_SECOND
from game.errors import InputError
from game.paths import find_level
from game.replay import Replay, read_replay
from game.replay.files import replay_format
from game.view.ghost import Ghost

MOST_MINUTES = 10  # a ghost is played through as its level starts, which must not take long
MOST_TICKS = MOST_MINUTES * 60 * TICKS_PER_SECOND


class Ghosts:
    """A folder of replays, named after their levels. With no folder there are none."""

    def __init__(self, folder: Path | None, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify
        self._latest: Ghost | None = None  # so that a restart need not play it through again

    def load(self, name: str, level: Level) -> Ghost | None:
        """One that cannot be raced is left out, with a notice."""
        try:
            return self._read(name, level)
        except ValueError as error:
            self._notify(f"The ghost {name}.replay is left out, as {error}. A win replaces it.")
            return None

    def offer(self, name: str, level: Level, win: Replay) -> None:
        """Store a win, unless the ghost that is there is sound and as fast."""
        if not self._folder or ticks_in(win.holds) >= self._ticks_to_beat(name, level):
            return
        path = self._folder / f"{name}.replay"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_safely(path, replay_format().text(win, self._folder).encode())
        except OSError as error:
            self._notify(f"Cannot save the ghost {path}: {error.strerror or error}.")

    def _ticks_to_beat(self, name: str, level: Level) -> int:
        try:
            ghost = self._read(name, level)
        except ValueError:
            return MOST_TICKS
        return ghost.ticks if ghost else MOST_TICKS

    def _read(self, name: str, level: Level) -> Ghost | None:
        if not self._folder or not os.path.exists(path := self._folder / f"{name}.replay"):
            return None
        try:
            replay = read_replay(path)
        except InputError:
            raise ValueError("it is damaged") from None
        if replay.level != find_level(name) or replay.start or replay.no_damage:
            raise ValueError("it is not a whole, unassisted run of this level")
        if ticks_in(replay.holds) > MOST_TICKS:
            raise ValueError(f"it is longer than {MOST_MINUTES} minutes")
        ghost = self._latest
        if not (ghost and ghost.replay == replay and ghost.level is level):
            ghost = self._latest = Ghost(replay, level)
        if not ghost.wins_as_recorded:
            raise ValueError("it no longer ends as it did")
        return ghost
