"""The campaign: the order of its levels, which of them are open, and what has been earned."""

from itertools import pairwise

from game.engine.units import TICKS_PER_SECOND
from game.paths import campaign_levels, classic_levels, find_level, hidden_levels, recorded_levels
from game.replay import Replay
from game.screens.session import Session
from game.shell.progress import Bookmark, Mark, Record, Tally
from game.shell.saves import Saves
from game.tiled import load_level
from game.tiled.outline import heading_of

LEVELS_A_THEME = 3
LEAVES_A_LEVEL = 3
LEAVES_TO_OPEN = 6  # of a theme's nine, for its hidden level

# The classic level that each of these revises.
ORIGINALS = {
    "01-garden-gate": "01-frosted-garden",
    "02-glasshouse-roofs": "02-greenhouse-roofs",
    "04-crystal-climb": "03-crystal-shafts",
    "06-wisp-hive": "04-wisp-hollow",
    "08-boiler-house": "05-boiler-lifts",
    "09-kings-kitchen": "06-the-great-stove",
}


def series_of(level: str | None) -> list[str]:
    """The levels that are played in a row with this one. A hidden level stands alone."""
    return next((each for each in (campaign_levels(), classic_levels()) if level in each), [])


def levels_of_theme(hidden_level: str) -> list[str]:
    """The levels on the road whose leaves open a hidden one."""
    first = hidden_levels().index(hidden_level) * LEVELS_A_THEME
    return campaign_levels()[first : first + LEVELS_A_THEME]


def earns_medal(level: str, record: Record) -> bool:
    par = heading_of(level).par
    return bool(par) and record.mark is Mark.NONE and record.ticks <= par * TICKS_PER_SECOND


class Campaign:
    """The player's way through the shipped levels."""

    def __init__(self, session: Session, saves: Saves) -> None:
        self._session = session
        self._saves = saves

    # What is open

    def is_open(self, level: str) -> bool:
        if level in hidden_levels():
            return level in self._saves.records or self.leaves_towards(level) >= LEAVES_TO_OPEN
        road = campaign_levels()
        reached = self._reached(road) | self._reached(classic_levels())
        if level not in road:
            return level in reached
        # The road has no gaps, though a classic win may open a level far along it.
        onward = road[road.index(level) :]
        return any(each in reached or ORIGINALS.get(each) in reached for each in onward)

    def _reached(self, series: list[str]) -> set[str]:
        """The first level, those that have been won, and those that follow a win."""
        won = self._saves.records
        following = {level for before, level in pairwise(series) if before in won}
        return {*series[:1], *won, *following}

    # What has been earned

    def leaves_in(self, level: str) -> list[str]:
        return self._saves.progress.leaves.get(level, [])

    def count_leaves(self, levels: list[str]) -> int:
        """A save may name a leaf that has since been renamed, so each level's count is capped."""
        return sum(min(len(self.leaves_in(level)), LEAVES_A_LEVEL) for level in levels)

    def leaves_towards(self, hidden_level: str) -> int:
        return self.count_leaves(levels_of_theme(hidden_level))

    def keep_leaves(self, level: str, names: tuple[str, ...]) -> None:
        """Save them, and tell the player if that opens a hidden level."""
        shut = [hidden for hidden in hidden_levels() if not self.is_open(hidden)]
        self._saves.add_leaves(level, names)
        for hidden in filter(self.is_open, shut):
            self._saves.notify(f"A side path has opened on the map: {heading_of(hidden).title}")

    def has_medal(self, level: str) -> bool:
        record = self._saves.records.get(level)
        return record is not None and earns_medal(level, record)

    def best_win(self, level: str) -> Record | None:
        """Its own record, or else that of the classic level which it revises."""
        records = self._saves.records
        return records.get(level) or records.get(ORIGINALS.get(level, level))

    # Where to go next

    def bookmark(self) -> Bookmark | None:
        bookmark = self._saves.progress.bookmark
        return bookmark if bookmark and bookmark.level in recorded_levels() else None

    def level_to_continue(self) -> str:
        """The first that is new to the player, or else the first not won in its revised form."""
        levels = campaign_levels()
        new = [level for level in levels if not self.best_win(level)]
        unwon = [level for level in levels if level not in self._saves.records]
        return (new or unwon or levels)[0]

    def following_level(self) -> str | None:
        """None after the last, and for a map that stands alone."""
        level = self._session.run.campaign_name
        return dict(pairwise(series_of(level))).get(level or "")

    def carry_on(self) -> None:
        """From the checkpoint at which the player left off, if there is one."""
        if bookmark := self.bookmark():
            path = find_level(bookmark.level)
            self._session.clear()
            self._session.resume(load_level(path), Replay(path), bookmark)
        else:
            self.start_next_new_level()

    def start_next_new_level(self) -> None:
        """The very first opens with the story."""
        level = self.level_to_continue()
        self.start_level(level, event="story" if level == campaign_levels()[0] else "play")

    def start_level(self, level: str, earlier: Tally | None = None, event: str = "play") -> None:
        path = find_level(level)
        self._session.clear()
        self._session.start(load_level(path), Replay(path), earlier, event)

    def start_following_level(self) -> None:
        if level := self.following_level():
            self.start_level(level, self._session.run.total())
