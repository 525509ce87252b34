"""The whole campaign on the keyboard, from the title to the ending, with a window and sound."""

import gc
import os
from array import array
from collections import defaultdict
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time
from typing import NamedTuple, Self

from game.cli.windowed import open_game
from game.engine.surfaces import clear_surface
from game.errors import InputError
from game.paths import campaign_levels, shipped_replay
from game.screens.game import Game
from game.testing import Player
from game.view.canvas import SIZE, new_canvas
from tools.benchmark.measure import FRAME_MS, Result, cpu_time, duration, in_new_process, percentile
from tools.benchmark.memory import peak_megabytes

RUNS = 3
BLIT_EVERY = 10  # frames
MENU_TICKS = 90
STARTING, SAVING, MENUS = (
    "starting the game or a level",
    "winning and saving",
    "menus and the story",
)


class TimedPlayer(Player):
    """Draws after every tick, and files each frame's time under a level's name or a heading."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.frames: dict[str, array[float]] = defaultdict(lambda: array("d"))  # which is small
        self.blits: dict[str, list[float]] = defaultdict(list)
        self._keys_time = 0.0  # spent on events since the last frame
        veil = clear_surface(*SIZE)
        veil.fill((90, 120, 200, 128))
        self._blit = partial(new_canvas().blit, veil)

    def post(self, kind: int, **attributes: object) -> Self:
        self._keys_time += cpu_time(partial(super().post, kind, **attributes))
        return self

    def wait(self, ticks: int = 1) -> Self:
        for _ in range(ticks):
            before = self.game.screen.name
            time = self._keys_time + cpu_time(self.game.tick) + cpu_time(self.game.draw)
            heading, self._keys_time = self._heading(before), 0
            self.frames[heading].append(time)
            if len(self.frames[heading]) % BLIT_EVERY == 1:
                self._blit()  # once unmeasured, so that the baseline has the processor's cache
                self.blits[heading].append(cpu_time(self._blit))
        return self

    def _heading(self, before: str) -> str:
        game, now = self.game, self.game.screen.name
        if game.ticks == 1 or (now == "cutscene" and game.screen.ticks == 1):  # it loads level 1
            return STARTING
        if now == "playing":
            return STARTING if self.world.ticks == 1 else game.session.run.setup.level.stem
        return SAVING if before == "playing" else MENUS


class Timings(NamedTuple):
    frames: dict[str, list[float]]
    blits: dict[str, list[float]]
    collections: list[float]
    megabytes: float | None


def play_campaign() -> Timings:
    marks: list[float] = []  # the start and the end of each garbage collection in play

    def mark(phase: str, facts: object) -> None:
        marks.append(thread_time())

    with TemporaryDirectory() as home:
        os.environ["KETTLEHOP_HOME"] = home
        player = TimedPlayer(open_game()).wait(MENU_TICKS)
        player.press("enter").expect("cutscene").wait(600)
        for level in campaign_levels():
            # No tick passes between the key and the replay, which must have the level's first.
            player.down("enter").up("enter").expect("playing")
            gc.callbacks.append(mark)
            player.perform(shipped_replay(level))
            gc.callbacks.remove(mark)
            if player.world.outcome != "won":
                raise InputError(
                    f"{level}: its replay loses. Run python -m tools.levels.build_replays"
                )
            player.wait(MENU_TICKS)
        player.press("enter").expect("ending").wait(700)
    collections = [end - start for start, end in zip(marks[::2], marks[1::2], strict=True)]
    megabytes = peak_megabytes()
    frames = {heading: list(times) for heading, times in player.frames.items()}
    return Timings(frames, player.blits, collections, megabytes)


def campaign() -> list[Result]:
    """Each run has a new process, so a first-time cost is in all of them, and noise is not."""
    runs = [in_new_process(play_campaign) for _ in range(RUNS)]
    frames, blits = _least([run.frames for run in runs]), _least([run.blits for run in runs])
    results = []
    for level in campaign_levels():
        blit = median(blits[level])
        for name, share, most in ("median", 0.5, 15), ("99%", 0.99, 35):
            time = percentile(frames[level], share)
            figures = f"{duration(time)} against {duration(blit)}"
            results.append(Result(f"Frame, {level}, {name}", figures, time / blit, "blits", most))

    def worst(name: str, times: list[float], most: float | None = FRAME_MS) -> Result:
        return Result(name, f"of {len(times):,}", max(times, default=0) * 1000, "ms", most)

    peak = max(run.megabytes or 0 for run in runs) or None
    return [
        *results,
        worst("Slowest frame: in play", [t for level in campaign_levels() for t in frames[level]]),
        worst(f"Slowest frame: {SAVING}", frames[SAVING]),
        worst(f"Slowest frame: {MENUS}", frames[MENUS]),
        worst(f"Slowest frame: {STARTING}", frames[STARTING], None),
        worst("Slowest garbage collection in play", min((r.collections for r in runs), key=sum)),
        Result("Peak memory over the campaign", "resident", peak, "MB", 80),
    ]


def _least(runs: list[dict[str, list[float]]]) -> dict[str, list[float]]:
    """Each frame's least time in any run."""
    return {
        heading: [min(times) for times in zip(*(run[heading] for run in runs), strict=True)]
        for heading in runs[0]
    }
