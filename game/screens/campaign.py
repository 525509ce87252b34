"""The campaign: the order of its levels, and which of them are open."""

from itertools import pairwise

from game.paths import campaign_levels, find_level
from game.replay import Replay
from game.screens.run import Tally
from game.screens.session import Session
from game.shell.saves import Saves
from game.tiled import load_level


class Campaign:
    """The player's way through the shipped levels."""

    def __init__(self, session: Session, saves: Saves) -> None:
        self._session = session
        self._saves = saves

    def level_to_continue(self) -> str:
        levels = campaign_levels()
        return next((level for level in levels if level not in self._saves.records), levels[0])

    def is_open(self, level: str) -> bool:
        levels = campaign_levels()
        won = self._saves.records
        index = levels.index(level)
        return index == 0 or level in won or levels[index - 1] in won

    def following_level(self) -> str | None:
        """None after the last, and for a map outside the campaign."""
        following = dict(pairwise(campaign_levels()))
        return following.get(self._session.run.campaign_name or "")

    def carry_on(self) -> None:
        """From the first level not yet won. The very first opens with the story."""
        level = self.level_to_continue()
        self.start_level(level, event="story" if level == campaign_levels()[0] else "play")

    def start_level(self, level: str, earlier: Tally | None = None, event: str = "play") -> None:
        path = find_level(level)
        self._session.start(load_level(path), Replay(path), earlier, event)

    def start_following_level(self) -> None:
        run = self._session.run
        if level := self.following_level():
            self.start_level(level, run.earlier.plus(run.world))
