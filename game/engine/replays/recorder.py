"""Recording attempts to a file, in which only a win replaces a win."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from ..buttons import Controls
from ..errors import InputError
from ..files import check_output, is_stream
from .format import ReplayFormat
from .replay import MAX_TICKS, Playable, Replay, ending_differs, holds_of, play_out, ticks_in


class Recorder:
    """Keeps the latest attempt in a file, or beside it if that would replace a win.

    `new_simulation` sets up a replay's run, so that one found in the file can be tried.
    Making a recorder raises `InputError` if the file may not be written.
    """

    def __init__(
        self, path: Path, replays: ReplayFormat, new_simulation: Callable[[Replay], Playable]
    ) -> None:
        check_output(path, replays.kind)
        self._path = path
        self._replays = replays
        self._new_simulation = new_simulation
        self._win: Replay | None = None  # a whole win that waits to be saved
        self._attempt: Replay | None = None  # any other attempt that waits
        self._has_won = False  # whether the latest attempt did, even from a checkpoint
        self._spare: Path | None = None  # where attempts go while the file holds a win
        self._ticks_saved: dict[Path, int] = {}
        # Trying a replay is slow, so the verdict on the file is kept until its content changes.
        self._judged_content = b""
        self._is_win = False
        self._holds_win()  # now, rather than in mid-play

    def keep(self, setup: Replay, inputs: Iterable[Controls], simulation: Playable) -> None:
        """Note an attempt: its level and seed, its inputs so far, and what they have led to."""
        holds = holds_of(islice(inputs, MAX_TICKS))
        replay = replace(setup, holds=holds, hash=simulation.hash())
        self._has_won = simulation.outcome == "won"
        if self._has_won and setup.start is None:  # a win from a checkpoint is only part of one
            self._win = replay
            self._attempt = None
        else:
            self._attempt = replay

    def save(self) -> None:
        """Write what was kept. After an `InputError`, the next call tries again."""
        if is_stream(self._path):
            return  # nothing there can be replaced, so it waits for `finish`
        if self._win:
            self._write(self._win, self._path, is_win=True)
            self._win = None
            self._discard_spare()
        if self._attempt:
            path = self._spare_path() if self._holds_win() else self._path
            self._write(self._attempt, path, is_win=self._has_won)
            self._attempt = None

    def finish(self) -> str:
        """Save for the last time, and return sentences that say what went where."""
        self.save()
        if last := self._win or self._attempt:
            self._write(last, self._path, is_win=last is self._win)
        lines = [f"Recorded {ticks} ticks in {path}" for path, ticks in self._ticks_saved.items()]
        if self._spare:
            lines.append(f"Only a win replaces {self._path}, as it holds one or may have been one.")
        return "\n".join(lines)

    def _write(self, replay: Replay, path: Path, *, is_win: bool) -> None:
        self._replays.write(replay, path)
        self._ticks_saved[path] = ticks_in(replay.holds)
        if path == self._path:
            self._judged_content = self._content()
            self._is_win = is_win

    def _content(self) -> bytes:
        with suppress(OSError):
            return b"" if is_stream(self._path) else self._path.read_bytes()
        return b""

    def _holds_win(self) -> bool:
        """Asked at every save, as another program may have written the file since the last."""
        content = self._content()
        if not content:
            return False
        if content != self._judged_content:
            self._judged_content = content
            self._is_win = self._may_be_win()
        return self._is_win

    def _may_be_win(self) -> bool:
        """A replay whose level has changed or gone cannot be judged, so it is spared too."""
        try:
            replay = self._replays.read(self._path)
            simulation = play_out(replay, self._new_simulation(replay))
        except InputError:
            return True
        return simulation.outcome == "won" or ending_differs(replay, simulation)

    def _spare_path(self) -> Path:
        if self._spare is None:
            stem = self._path.stem
            paths = (self._path.with_stem(f"{stem}-attempt-{number}") for number in count(1))
            self._spare = next(path for path in paths if not os.path.lexists(path))
        return self._spare

    def _discard_spare(self) -> None:
        """The attempts that led up to a win are not worth keeping beside it."""
        if self._spare and self._ticks_saved.pop(self._spare, None) is not None:
            with suppress(OSError):
                self._spare.unlink()
        self._spare = None
