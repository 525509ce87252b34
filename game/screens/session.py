"""Which level is being played or watched, and the ways to start one."""

import gc
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.maps import LevelWatcher
from game.engine.reloading import Reloader
from game.errors import InputError
from game.replay import Replay, read_replay
from game.screens.run import Run, has_checkpoint
from game.shell.progress import Bookmark, Tally
from game.tiled import VOCABULARY, LoadedLevel, MapError, load_level
from game.view.sprites import picture

if TYPE_CHECKING:
    from game.screens.game import Game

MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


class Session:
    """Holds the current `Run`. Starting one also tells the screens."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self.latest: Run | None = None
        self._watched: Path | None = None  # the map that reloads when it is saved

    @property
    def run(self) -> Run:
        """For screens that show a level, and so know that there is one."""
        assert self.latest is not None, "no level has been started"
        return self.latest

    def clear(self) -> None:
        """Free the last run and the menus' pictures, to make room before loading a level."""
        picture.cache_clear()
        if self.latest:
            self.latest = None
            gc.unfreeze()  # the window's loop freezes what each level loads
            gc.collect()  # a world and its entities refer to each other

    def start(
        self, loaded: LoadedLevel, setup: Replay, earlier: Tally | None = None, event: str = "play"
    ) -> None:
        saves = self._game.saves
        run = Run(loaded, self._with_assists(setup), earlier)
        run.note_checkpoint()  # it may start at one
        if saves.settings.ghost and run.campaign_name and not setup.start:
            run.scene.ghost = saves.ghosts.load(run.campaign_name, loaded.level)
        self._begin(run, event)

    def resume(self, loaded: LoadedLevel, setup: Replay, bookmark: Bookmark) -> None:
        """A new run, with full lives and the present assists, that starts at a checkpoint."""
        if not has_checkpoint(loaded, bookmark.checkpoint):
            self._game.notices.add("That checkpoint is gone, so the level starts afresh.")
            self.start(loaded, replace(setup, start=None), bookmark.earlier)
            return
        setup = replace(setup, start=bookmark.checkpoint)
        run = Run(loaded, self._with_assists(setup), bookmark.earlier)
        run.take_up(bookmark)
        self._begin(run, "play")

    def retry(self) -> None:
        """From the last checkpoint."""
        assert self.run.bookmark is not None, "no checkpoint has been reached"
        self.resume(self.run.loaded, self.run.setup, self.run.bookmark)

    def restart(self) -> None:
        self.start(self.run.loaded, replace(self.run.setup, start=None), self.run.earlier)

    def restart_without_score(self) -> None:
        self.start(self.run.loaded, replace(self.run.setup, start=None))

    def watch_replay(self, loaded: LoadedLevel, replay: Replay, *, then: str = "quit") -> None:
        """`then` is what follows it: `quit`, or `title`."""
        self._begin(Run(loaded, replay), "watch", then)

    def open_file(self, path: Path) -> None:
        """Play a map or a replay that was dropped on the window."""
        try:
            if path.suffix.casefold() in MAP_SUFFIXES:
                self.start(load_level(path), Replay(path), event="open")
            else:
                replay = read_replay(path)
                self.watch_replay(load_level(replay.level), replay, then="title")
        except InputError as error:
            self._game.notices.add(str(error))

    def has_new_assists(self) -> bool:
        """A replay holds one choice of assists for the whole run, so a change has to wait."""
        return self._game.saves.settings.no_damage != self.run.setup.no_damage

    def _with_assists(self, setup: Replay) -> Replay:
        return replace(setup, no_damage=self._game.saves.settings.no_damage)

    def _begin(self, run: Run, event: str, payload: object = None) -> None:
        self.latest = run
        run.scene.found_leaves = self._game.campaign.leaves_in(run.campaign_name or "").copy()
        self._game.debugger.time.close()
        self._game.machine.send(event, payload)

    # Reloading on save

    def watch_map(self) -> None:
        """Swap in the present level whenever its map is saved."""
        self._watched = self.run.setup.level
        watcher = LevelWatcher(self._watched, self.run.loaded.files, VOCABULARY)
        notices = self._game.notices

        def poll() -> LoadedLevel | MapError | None:
            if self.is_watching_map():
                return watcher.poll()
            notices.problem = ""  # it was about a level that is no longer in play
            return None

        self._game.tools.append(Reloader(poll, self._swap_in, notices))

    def is_watching_map(self) -> bool:
        return self.run.setup.level == self._watched

    def _swap_in(self, loaded: LoadedLevel) -> None:
        if self.run.world.outcome == "playing":
            self.latest = self.run.reloaded(loaded)
        else:
            self.run.loaded = loaded  # for "Play again"
