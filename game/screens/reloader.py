"""`play --watch`: swap in the level whenever its map is saved."""

from typing import TYPE_CHECKING

from game.tiled import LevelWatcher, LoadedLevel, MapError

if TYPE_CHECKING:
    from game.screens.game import Game

POLL_EVERY_TICKS = 15


class Reloader:
    """Watches the map that is in play when it is made."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._path = game.run.setup.level
        self._watcher = LevelWatcher(self._path, game.run.loaded.files)

    def is_in_play(self) -> bool:
        return self._game.run.setup.level == self._path

    def tick(self) -> None:
        game = self._game
        if not self.is_in_play():
            game.notices.problem = ""
        elif game.ticks % POLL_EVERY_TICKS == 0:
            match self._watcher.poll():
                case MapError() as error:
                    game.notices.problem = str(error)
                case LoadedLevel() as loaded:
                    game.notices.problem = ""
                    self._swap_in(loaded)

    def _swap_in(self, loaded: LoadedLevel) -> None:
        game = self._game
        if game.run.world.outcome == "playing":
            game.run = game.run.reloaded(loaded)
        else:
            game.run.loaded = loaded  # for "Play again"
        if game.is_dimmed():
            game.dim()
