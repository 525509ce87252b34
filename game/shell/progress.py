"""What progress.json holds, and the changes that play makes to it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.engine.names import plain_name
from game.engine.saved_data import Data
from game.shell.values import boolean, table, text, whole_number
from game.world.world import World

VERSION = 2
FIGURES = range(10**9)  # the values that a time, a count or a score may have


class Mark(StrEnum):
    """How a level was won. A win with an earlier mark in this list beats any with a later one."""

    NONE = "none"  # in one go, with no assist
    RESUMED = "resumed"  # after a retry or a Continue from a checkpoint
    ASSISTED = "assisted"


class Record(NamedTuple):
    """The best of each figure, over those wins of one level that have the best mark."""

    ticks: int
    coins: int
    score: int
    all_coins: int  # how many the level held
    mark: Mark = Mark.NONE

    def best(self, other: "Record") -> "Record":
        if self.mark != other.mark:
            return min(self, other, key=lambda record: list(Mark).index(record.mark))
        return Record(
            ticks=min(self.ticks, other.ticks),
            coins=max(self.coins, other.coins),
            score=max(self.score, other.score),
            all_coins=max(self.all_coins, other.all_coins),
            mark=self.mark,
        )


class Tally(NamedTuple):
    """The figures that add up from level to level."""

    score: int = 0
    ticks: int = 0
    coins: int = 0
    jumps: int = 0
    defeats: int = 0

    @classmethod
    def of(cls, world: World) -> "Tally":
        return cls(world.score, world.ticks, world.coins, world.hero.jumps, world.defeats)

    def plus(self, other: "Tally") -> "Tally":
        """Each sum stops at the most that progress.json can hold."""
        sums = (mine + theirs for mine, theirs in zip(self, other, strict=True))
        return Tally(*(min(each, FIGURES[-1]) for each in sums))


class Bookmark(NamedTuple):
    """A checkpoint to carry on from, and how things stood when it was reached."""

    level: str
    checkpoint: str
    so_far: Tally  # in this level
    earlier: Tally  # in the levels before it
    is_assisted: bool


@dataclass(frozen=True)
class Progress:
    """All that a player has achieved. Both tables are by the level's name."""

    records: dict[str, Record]
    leaves: dict[str, list[str]]
    bookmark: Bookmark | None


# Reading. Each raises `ValueError` for data that it cannot use.


def read_progress(data: Data) -> Progress:
    levels = table(data.get("levels", {}), "levels")
    leaves = table(data.get("leaves", {}), "leaves")
    bookmark = data.get("bookmark")
    return Progress(
        records={level: _read_record(table(entry, level)) for level, entry in levels.items()},
        leaves={level: _read_names(names) for level, names in leaves.items()},
        bookmark=None if bookmark is None else _read_bookmark(table(bookmark, "bookmark")),
    )


def from_version_1(data: Data) -> Data:
    """Version 1 did not note assists, so its wins get the benefit of the doubt."""
    levels = table(data.get("levels", {}), "levels")
    marked = {
        level: _with_keys_freed(table(entry, level), "mark") | {"mark": Mark.NONE}
        for level, entry in levels.items()
    }
    return _with_keys_freed(data, "leaves", "bookmark") | {"levels": marked}


def _with_keys_freed(data: Data, *new_keys: str) -> Data:
    """A user's own key is renamed and kept, if the newer version gives that name a meaning."""
    return {f"old_{key}" if key in new_keys else key: value for key, value in data.items()}


def _read_record(entry: Data) -> Record:
    mark = plain_name(str(entry.get("mark", Mark.NONE)))
    if mark not in list(Mark):
        raise ValueError(f'"mark" must be one of {", ".join(Mark)}')
    return Record(
        ticks=whole_number(entry.get("ticks"), FIGURES, "ticks"),
        coins=_read_figure(entry, "coins"),
        score=_read_figure(entry, "score"),
        all_coins=_read_figure(entry, "all_coins"),
        mark=Mark(mark),
    )


def _read_figure(entry: Data, name: str) -> int:
    return whole_number(entry.get(name, 0), FIGURES, name)


def _read_names(names: object) -> list[str]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise ValueError('"leaves" must give each level a list of names, in square brackets')
    return list(dict.fromkeys(names))


def _read_bookmark(entry: Data) -> Bookmark:
    def read_tally(name: str) -> Tally:
        figures = table(entry.get(name, {}), name)
        return Tally(*(_read_figure(figures, field) for field in Tally._fields))

    return Bookmark(
        level=text(entry.get("level"), "level"),
        checkpoint=text(entry.get("checkpoint"), "checkpoint"),
        so_far=read_tally("so_far"),
        earlier=read_tally("earlier"),
        is_assisted=boolean(entry.get("is_assisted", False), "is_assisted"),
    )


# Changes. Each keeps whatever else the data holds.


def with_win(data: Data, level: str, record: Record) -> Data:
    progress = read_progress(data)
    best = record.best(progress.records.get(level, record))
    levels = data.get("levels", {})
    data = data | {"levels": levels | {level: levels.get(level, {}) | best._asdict()}}
    if progress.bookmark and progress.bookmark.level == level:
        del data["bookmark"]
    return data


def with_leaves(data: Data, level: str, names: tuple[str, ...]) -> Data:
    leaves = data.get("leaves", {})
    return data | {"leaves": leaves | {level: sorted({*leaves.get(level, ()), *names})}}


def with_bookmark(data: Data, bookmark: Bookmark) -> Data:
    tallies = {"so_far": bookmark.so_far._asdict(), "earlier": bookmark.earlier._asdict()}
    return data | {"bookmark": bookmark._asdict() | tallies}
